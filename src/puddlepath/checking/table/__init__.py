"""What a solution did inside: its own table, its first wrong cell, and what each line did.

`survey.py` learns from a plain grid which variable is the table and how it lies (`layout.py`).
`own_table.py` reads a recording through that layout, and `inside.py` asks for the recordings.
`sightings.py` says what they show of a line, and `showing.py` lays that out as a `where.py`.
"""
