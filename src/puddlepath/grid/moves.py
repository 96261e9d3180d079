"""The four ways from a cell to a neighbour."""

Move = tuple[int, int]  # what is added to x and to y

RIGHT, DOWN, LEFT, UP = (1, 0), (0, 1), (-1, 0), (0, -1)
