"""Ways to choose the line to look at. The line that writes the wrong cell is often innocent."""
