"""The tutorial, the lessons that follow it, and the welcome. Imported only when needed."""
