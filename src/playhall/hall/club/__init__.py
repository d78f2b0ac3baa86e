"""The club: its members, and what their games on real boards add up to."""
