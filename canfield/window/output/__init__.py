"""Sound, and speech through a screen reader."""
