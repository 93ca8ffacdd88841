"""The player that does not peek: plans and odds from the seen cards alone."""
