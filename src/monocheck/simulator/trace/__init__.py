"""Scripted games, checked roll by roll."""
