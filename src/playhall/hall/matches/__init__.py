"""Refereeing: tables, moves, offers, and what each receiver is shown."""
