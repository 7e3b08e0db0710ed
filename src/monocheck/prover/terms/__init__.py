"""Expressions over the fields of a state, each with the interval that it lies in."""
