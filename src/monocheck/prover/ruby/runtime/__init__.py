"""Ruby's values, how a call finds its method, and the real interpreter."""
