"""What a run found: results, their ranking, their cache, and saved findings."""
