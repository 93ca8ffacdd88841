"""Long work, done in other processes: a busy Python thread would stall the frames."""
