"""More than one machine: halls that take turns to referee, and edges that hold the connections."""
