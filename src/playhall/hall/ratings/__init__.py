"""How strong each account is at each game."""
