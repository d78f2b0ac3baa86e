"""A class's report: what each pupil played, and how it went."""
