"""The mode in which a class holds a conference."""
