"""A Scene as SVG, and that SVG as PNG or GIF. Start at `svg.py`."""
