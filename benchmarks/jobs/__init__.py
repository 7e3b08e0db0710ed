"""Long runs over the corpus, which look for trouble and write no table."""
