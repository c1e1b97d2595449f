"""The mode in which a class is split into tables, each playing a match."""
