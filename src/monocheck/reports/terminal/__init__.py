"""Results and states as terminal text."""
