"""Where a solution goes wrong: its own table, the first wrong cell, and the line to look at.

`survey.py` learns from a plain grid which variable is the table and how it lies (`layout.py`).
`table.py` reads the counterexample's recording through that layout. Each mistake names one of the
`suspects/`, which picks the line. `locate.py` joins these into a `Where` (`result.py`).
"""
