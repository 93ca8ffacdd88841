"""The review of a game, on the table itself."""
