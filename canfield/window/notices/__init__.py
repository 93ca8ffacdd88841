"""What the player is told."""
