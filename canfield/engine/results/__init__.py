"""Help, outcomes, streaks, the calendar and the bank: pure functions of the stored games."""
