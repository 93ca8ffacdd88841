"""Export and import: taking the games and the progress to another computer."""
