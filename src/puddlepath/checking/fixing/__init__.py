"""Test a diagnosis by experiment: edit a copy of the solution, and see whether the failure goes.

`code.py` reads the syntax tree. Each mistake's record, and `general.py`, propose repairs.
`search.py` tries them on the cases of `screen.py`, and `findings.py` names what each one mended.
"""
