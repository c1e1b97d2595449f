"""Lessons: their file format, the shipped course, the steps, the player and generated documents.

Showing and judging are pure functions of the lesson, the press and the student's work. They read no
disk and no clock, so they run alike in a kernel and in the class server.
"""
