"""What the judge decides: the settings file, and the options of one run."""
