"""The running hall: sockets, HTTP, limits and workers around the referee and the store."""
