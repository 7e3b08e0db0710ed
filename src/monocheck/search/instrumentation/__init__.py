"""Watching a codec run: instrumented copies of its programs, and what they report."""
