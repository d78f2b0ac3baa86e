"""The terminal client, `playhall play`. It draws what the hall sends, and holds no rules."""
