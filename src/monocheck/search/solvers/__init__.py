"""Changing a state until the operands of one comparison are equal."""
