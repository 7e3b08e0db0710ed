"""Gathering the evidence on a codec."""
