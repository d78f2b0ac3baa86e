"""The bot kit. `Turn` and `run_bot` are public, as names of `playhall.client`; the rest serves `playhall bot`."""
