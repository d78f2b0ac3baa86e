"""Web Push: who has asked for it, and which alerts they are sent. `server/push` does the sending."""
