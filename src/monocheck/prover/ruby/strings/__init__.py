"""Models of what Ruby does with strings."""
