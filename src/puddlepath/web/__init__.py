"""What runs in a browser, and the data that Python gives it.

`shell.py` and `app/` are the page, which asks `api.py`. `player/` plays a lesson or a replay: in
that page, or as one file that `saved.py` writes. docs/page.md has the whole map.
"""
