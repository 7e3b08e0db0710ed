"""A simulator's failures, in words."""
