"""An arena: as many games as each entrant can play in a set time."""
