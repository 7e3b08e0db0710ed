"""Running a simulator as its author left it, and giving it the number of sides."""
