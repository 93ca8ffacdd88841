"""Puzzles as the player meets them: one under way, and which comes next."""
