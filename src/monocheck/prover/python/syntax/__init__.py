"""The source, compiled into closures that run on the machine."""
