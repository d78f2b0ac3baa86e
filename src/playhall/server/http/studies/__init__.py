"""Studies to and from files."""
