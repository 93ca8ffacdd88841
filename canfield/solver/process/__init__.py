"""The solver's own process, and what passes between it and the window."""
