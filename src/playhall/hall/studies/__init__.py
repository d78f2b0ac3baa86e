"""Studies: annotated records that people keep, share and show."""
