"""Java. Start at `language.py`."""
