"""Text to Grid.

`source.py` parts a text into data and remarks, and `formats.py` lets each format try the data.
`doubts.py` then refuses a grid if the data, or a remark's topic, points to another one.
"""
