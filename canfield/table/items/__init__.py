"""What the scene shows, and how it moves."""
