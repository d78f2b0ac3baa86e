"""Classes: their teachers, their pupils, and the cards with which pupils sign in."""
