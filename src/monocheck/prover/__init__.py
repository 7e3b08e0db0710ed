"""A sound upper bound on a codec's output, from its source."""
