"""Python's values, and what its operators and calls do with them."""
