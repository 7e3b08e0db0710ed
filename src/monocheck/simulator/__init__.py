"""Judging a simulator. `gather` makes the runs, and `evidence` holds what they showed."""
