"""The lesson file: what it may hold, and how it is read."""
