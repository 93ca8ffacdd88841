"""A game, move by move: its marks, and the move that lost it."""
