"""C++. Start at `language.py`."""
