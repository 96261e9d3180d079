"""A Scene, or a table of figures, as text for a terminal or a post. Start at `terminal.py`."""
