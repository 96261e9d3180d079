"""The results of a check. `account.py` decides what a report says, and the rest lay it out."""
