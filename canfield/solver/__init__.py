"""The exact solver, and the coach that does not peek. The names below are public."""

from canfield.solver.advice import advise
from canfield.solver.solving import solve
from canfield.solver.verdict import Advice, Solution, Verdict

__all__ = ["Advice", "Solution", "Verdict", "advise", "solve"]
