"""Python. Start at `language.py`."""
