"""The search on sets of cards, its relaxation, and its way back to real moves."""
