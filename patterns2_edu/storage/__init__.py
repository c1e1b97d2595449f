"""Saves rooms and files: the saved log, its migrations and recovery, and safe writing."""
