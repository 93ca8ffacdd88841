"""What can be said about a position: the solver's analysis, hints and dead ends."""
