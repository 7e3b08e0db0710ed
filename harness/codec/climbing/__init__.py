"""The parts of the search for the largest output."""
