"""A grid's routes as a lazy sorted list, and where they go."""

from puddlepath.routes.limits import require_walkable
from puddlepath.routes.sequence import Routes, heat_of, stream_samples
from puddlepath.routes.walks import cells_of, why_none

__all__ = ["Routes", "cells_of", "heat_of", "require_walkable", "stream_samples", "why_none"]
