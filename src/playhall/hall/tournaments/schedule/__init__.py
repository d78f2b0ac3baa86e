"""When tournaments start and their pairings are played, and what is said about it."""
