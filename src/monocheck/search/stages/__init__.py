"""The stages of the search, one to a file. `scheduler.STAGES` lists them."""
