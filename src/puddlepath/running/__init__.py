"""Carry a check out: answer its requests by running a submission on a host.

Start at `check.py`, and go on to `runner.py`. `batch.py` checks many files.
"""
