"""A class or an event: seats, class lists, homework, and a folder for each mode."""
