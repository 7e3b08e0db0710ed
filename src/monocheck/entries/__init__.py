"""Finding an entry, and reading its manifest and its programs."""
