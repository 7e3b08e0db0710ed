"""Fitting a cost to each value of a part, and solving for the costliest state."""
