"""Choosing deals: a simulated player, difficulty levels and the deal of the day."""
