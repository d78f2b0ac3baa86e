"""Swarm: teams of cells on a grid, where two neighbours from one enemy team are deadly.

`grid`, `rules`, `layout` and `tactics` serve both the hall's game and the one whose cells are processes.
"""
