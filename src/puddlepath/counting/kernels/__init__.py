"""The compiled methods. Importing a kernel loads Numba, so the planner decides when."""
