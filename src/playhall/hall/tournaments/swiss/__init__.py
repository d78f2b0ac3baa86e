"""Swiss pairing. It can take seconds, so the hall only asks for it: see `pairing.pair`."""
