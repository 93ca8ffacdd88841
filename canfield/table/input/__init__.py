"""Turns gestures and keys into moves."""
