"""The page: its assets, and the modules that fill it with a lesson or a replay."""
