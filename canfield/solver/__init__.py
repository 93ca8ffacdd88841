"""The exact solver. The names below are public."""

from canfield.solver.solving import solve
from canfield.solver.verdict import Solution, Verdict

__all__ = ["Solution", "Verdict", "solve"]
