"""Canfield solitaire. The public Python API is `canfield.rules` and `canfield.solver`."""

__version__ = "2.0.0"
