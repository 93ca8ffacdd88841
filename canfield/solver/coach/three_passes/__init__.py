"""The coach where the stock turns three cards, then two, then one, and no click is free.

The training script compiles all but `planning` with Numba, so they keep to integers, tuples, lists
and loops.
"""
