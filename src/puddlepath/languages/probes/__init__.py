"""Probes: a copy of a solution that logs what it reads, writes, calls and returns.

The copy wraps expressions in a probe, which logs a number and a value and hands the value back:

    dp[i][j] = 1      becomes      probe(16, dp[probe(17, i)][probe(18, j)] = 1)

A language supplies that one function, and the names of its syntax. What each number means stays
on this side, in a `Plan`, which `log.py` joins with the log.
"""
