"""A class's lesson: pairing its pupils, pausing and ending their matches, and the wall of their boards."""
