"""The club's lists over HTTP."""
