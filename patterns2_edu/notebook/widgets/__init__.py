"""The Jupyter face of the game."""
