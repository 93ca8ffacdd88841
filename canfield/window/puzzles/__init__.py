"""Puzzles on the table, and the commands that open them."""
