"""Canfield solitaire. The public Python API is `canfield.rules` and `canfield.solver`."""

__version__ = "3.0.0"
