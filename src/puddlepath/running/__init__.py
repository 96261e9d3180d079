"""Running: building a solution with its language's tools, and answering a search's requests.

Start at `check.py`. It takes the code from `intake/`, has one of the `languages/` build it, and
lets `runner.py` (or `programs/`, for a whole program) run it in `processes/`. A failing solution
runs once more under the `recorder/`.
"""
