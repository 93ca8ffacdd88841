"""The player's games on disk."""
