"""Puzzles: positions with one goal, which the cards seen are enough to reach."""
