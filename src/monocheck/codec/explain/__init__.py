"""A codec's failures and inputs, in words."""
