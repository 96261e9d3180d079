"""`python -m puddlepath`."""

from puddlepath.cli import main

raise SystemExit(main())
