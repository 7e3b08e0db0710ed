"""What can be said of a codec besides its round trips: sizes, libraries and hints."""
