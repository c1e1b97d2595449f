"""Brings old saved data up to date as it is read. No saved file is rewritten.

A migration is frozen: it keeps its own copy of what it needs, and imports nothing that may change.
"""
