"""Answers a class's requests, for the class server and the no-install site alike."""
