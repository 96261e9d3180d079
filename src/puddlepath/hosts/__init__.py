"""Where a solution is built and run. `host.py` says what a host does.

`native/` does it with processes, and `browser/` with the static page's Workers.
"""
