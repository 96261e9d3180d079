"""Judge a solution and diagnose it. This is pure: whatever must be run is asked for in a `Request`.

Start at `examine.py`, which finds a failing case, and go on to `diagnose.py`. There the models of
`mistakes/` name, the edits of `experiments/` locate, and the recording of `table/` narrates.
"""
