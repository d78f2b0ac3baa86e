"""`python -m playhall`, for when the `playhall` script is not on the path."""

from playhall.cli import main

main()
