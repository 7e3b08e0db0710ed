"""Building a codec, and running round trips through it."""
