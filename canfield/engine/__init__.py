"""The game being played, the advice about it and its storage. Uses QtCore and no more of Qt."""
