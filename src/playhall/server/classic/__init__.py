"""Gateways for three classic clients: for each, a wire format with no I/O, and its translation to hall commands."""
