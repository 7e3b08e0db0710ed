"""The results as one web page, with its plot and boards."""
