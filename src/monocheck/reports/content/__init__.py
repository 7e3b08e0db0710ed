"""What the reports say, in no particular format: tables, notices, proofs and commands."""
