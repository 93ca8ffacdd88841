"""The buttons, text and colours that surround the cards."""
