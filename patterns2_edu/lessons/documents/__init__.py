"""Writes a lesson's notebook and plan from its file."""
