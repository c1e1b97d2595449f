"""What a lesson's steps show and how they judge a press, and the notebooks and plans made from it.

Showing and judging are pure functions of the lesson, the press and the learner's work. They read no
disk and no clock, so they run alike in a kernel and in the class server.
"""
