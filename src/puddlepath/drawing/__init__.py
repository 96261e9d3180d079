"""Draw grids, tables, routes and heat maps. Nothing here computes what it shows."""

from puddlepath.drawing.pictures.picture import Picture
from puddlepath.drawing.subjects import MAX_ROUTES, draw

__all__ = ["MAX_ROUTES", "Picture", "draw"]
