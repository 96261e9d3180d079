"""Programs that read standard input: a real process for each case, as on a judge.

A language adds only a `program.py` in its own folder, which builds one and reads its crashes.
"""
