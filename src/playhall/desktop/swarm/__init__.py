"""The visualizer of Swarm's processes."""
