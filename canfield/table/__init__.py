"""The table: a scene that shows a game, and a view that turns gestures into moves."""
