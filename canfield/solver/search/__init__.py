"""The exact searches, and the way back from them to real moves."""
