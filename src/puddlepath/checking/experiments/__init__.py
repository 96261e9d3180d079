"""Test a diagnosis by experiment: edit a copy of the solution, and see whether the failure goes.

`obstacles.py` tries whether something besides the counting is in the way. Otherwise each mistake's
remedies and those of `slips.py` propose `patches.py`, `search.py` tries them on the cases of
`screen.py`, and `isolation.py` sets each mistake apart from the others.
"""
