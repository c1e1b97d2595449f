"""A room with a server: its seats, its views, and the ways to play in it. Start at `way.py`."""
