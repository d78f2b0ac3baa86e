"""The compiled board that serves every kind of draughts."""
