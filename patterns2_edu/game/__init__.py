"""The game itself, in the standard library only.

An action goes to a `Room`, whose referee turns it into events or refuses it. The events are
logged, then applied to the state, and each player reads a view of that state.
"""
