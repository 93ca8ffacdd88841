"""What opens in the panel: the review, the tutorial and the solution borrow the table."""
