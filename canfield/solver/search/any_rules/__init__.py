"""The search for any rule set, which takes those that `bitset` does not model."""
