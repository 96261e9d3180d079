"""From what the user hands over to the code to run: its text, its language and its problem.

There is one way in, `from_text` in `submission.py`, for a file that is named, found in a folder or
pasted. `sources.py` hands the text to `posts.py` or `notebooks.py` if it is one of those. All that
is then asked of the code is asked of its `outline.py`.
"""
