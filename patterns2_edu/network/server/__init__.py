"""The class server: one Tornado process for all of a teacher's rooms.

A request passes the guards (`guards.py`), finds its room (`routes.py`, `house.py`), and joins the
room's next commit (`hosted.py`). Screens hear of changes by long polling (`feed.py`).
"""
