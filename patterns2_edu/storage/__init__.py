"""Rooms that are saved: solo games, parties and Designers' drafts."""
