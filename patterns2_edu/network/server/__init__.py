"""The class server: one process for each user, which holds all of that user's rooms.

`http/` checks who is asking and calls the service. `runtime/` holds the open rooms: it commits
their actions (`open_room.py`, `room_writer.py`) and wakes the screens that wait (`feed.py`).
"""
