"""Tools for working on Playhall, run from the checkout."""
