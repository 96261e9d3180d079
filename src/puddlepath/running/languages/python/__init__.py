"""Python: its record in `language.py`, and its harness."""
