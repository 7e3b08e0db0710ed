"""Encoders drawn from a grammar, and the cut-down games on which the prover is held to them."""
