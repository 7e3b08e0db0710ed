"""The odds problem."""
