"""The host that runs processes: starting one, timing it fairly, and leaving nothing behind."""
