"""A guided first game, and the welcome that offers it. Imported only when needed."""
