"""The guest: the part of monocheck that is copied into each sandbox, and runs there.

It imports nothing from the rest of monocheck.
"""
