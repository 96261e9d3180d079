"""Running: building a solution with its language's tools, and answering a search's requests."""
