"""Hill climbing towards a codec's largest output."""
