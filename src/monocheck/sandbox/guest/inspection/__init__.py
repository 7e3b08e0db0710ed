"""Watching a simulator from inside its sandbox. Python 2 imports part of this too."""

NOTES = ".observed"  # how the names of the watcher's files start, in the working folder
PIPE = NOTES + ".pipe"  # a program pauses by reading it
