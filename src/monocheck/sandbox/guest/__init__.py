"""What runs inside a sandbox. It is copied there, so it imports only the standard library."""
