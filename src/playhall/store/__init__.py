"""The hall's database. Every call here blocks, so none belongs on the event loop."""
