"""Both Owares for the compiled search."""
