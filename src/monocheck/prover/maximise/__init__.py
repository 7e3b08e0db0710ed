"""The greatest value of a term over the valid states: a bound on it, and a state that nears it."""
