"""Moves from a valid state to its valid neighbours."""
