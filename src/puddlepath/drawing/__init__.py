"""Draw grids, tables, routes and heat maps. Nothing here computes what it shows."""
