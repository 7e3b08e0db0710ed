"""Reading a simulator's output: its answer and its table of odds."""
