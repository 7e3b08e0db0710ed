"""What is true. No I/O, no Hypothesis, no pytest."""
