"""What is checked: one test per check id."""
