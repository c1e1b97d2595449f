"""Answers a class's requests, for the class server and the no-install site alike.

Start at `class_service.py`. Requests are in `messages.py`, and replies in `replies.py`. The service
is given a room to act on (`room.py`) and a way to run slow work (`workers.py`).
"""
