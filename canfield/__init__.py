"""Canfield solitaire. The public Python API is `canfield.rules` and `canfield.solver`."""

__version__ = "1.0.0"
