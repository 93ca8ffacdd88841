"""The game's figures, beside the cards."""
