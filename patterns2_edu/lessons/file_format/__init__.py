"""The lesson file: what it may hold, how it is read, and one for each lesson of the course."""
