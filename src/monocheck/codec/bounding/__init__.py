"""Bounding a codec's worst case: asking the prover, and holding its answer to the cases run."""
