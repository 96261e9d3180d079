"""JavaScript. Start at `language.py`."""
