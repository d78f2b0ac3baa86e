"""What happened while a person was away: a stored list, and alerts."""
