"""The text of --help: one module for each command, and one for what they share."""
