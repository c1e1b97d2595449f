"""The mode in which the whole class plays one round, and the teacher runs it."""
