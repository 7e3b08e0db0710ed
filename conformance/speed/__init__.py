"""Timing entries, for `monocheck bench`. The timed tests are in `benchmarks.py`."""
