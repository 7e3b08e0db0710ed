"""The front end for Ruby."""
