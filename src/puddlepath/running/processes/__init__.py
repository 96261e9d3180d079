"""Other processes: starting one, timing it fairly, and leaving nothing behind, on every system."""
