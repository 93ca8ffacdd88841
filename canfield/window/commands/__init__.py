"""What each of the player's commands does."""
