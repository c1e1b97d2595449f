"""Saved games that need no server: solo puzzles, parties and Designers' drafts."""
