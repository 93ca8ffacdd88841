"""Canfield solitaire. The public Python API is `canfield.rules` and `canfield.solver`."""

__version__ = "4.0.0"
