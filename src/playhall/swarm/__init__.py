"""Swarm as operating-system processes over System V IPC. It needs the `swarm` extra."""
