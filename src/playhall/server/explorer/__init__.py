"""The explorer: which moves the archive's matches played from a position."""
