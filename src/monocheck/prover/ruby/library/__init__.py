"""Models of the methods that Ruby comes with."""
