"""The cases that a solution is tried on: one suite for each way that a problem is solved."""
