"""From what the user hands over to the code to run: its text, its language and its problem.

`sources.py` reads a file and `folders.py` a folder. `documents.py` takes the code out of a paste,
a post or a notebook. The rest is pure text work, which tells what that code is for.
"""
