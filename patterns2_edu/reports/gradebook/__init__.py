"""Gradebook files: a row for each student, as a plain sheet or for a school's platform."""
