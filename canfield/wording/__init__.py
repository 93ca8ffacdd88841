"""What the player is told, in their language, for the window and the command line alike."""
