"""`python -m puddlepath`."""

import os
import sys

# -m puts the current folder first on the path, where a learner's own random.py would be run.
if not sys.flags.safe_path and sys.path[0] == os.getcwd():
    del sys.path[0]

from puddlepath.cli import main

raise SystemExit(main())
