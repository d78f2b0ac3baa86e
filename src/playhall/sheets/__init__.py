"""Spreadsheets as people paste or save them: `read_table` gives the rows, and `find_header` the named columns."""
