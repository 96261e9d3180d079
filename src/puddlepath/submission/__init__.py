"""From what the user hands over to the code to run: its text, its language and its problem.

`submission.py` is the result. `sources.py` reads a file, `folders.py` a folder, and `documents.py`
a paste, a post or a notebook. All that is then asked of the code is asked of its `outline.py`.
"""
