"""The mode in which a teacher leads her class through a lesson."""
