"""Gathering the evidence on a simulator."""
