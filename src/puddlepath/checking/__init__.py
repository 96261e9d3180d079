"""Judging: the search for a failing case, its shrinking, and the naming of the mistake.

All of it is pure. `requests.py` says how it asks for a solution to be run.
"""
