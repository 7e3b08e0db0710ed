"""Whether printed odds fit the exact ones, given their noise."""
