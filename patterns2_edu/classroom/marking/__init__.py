"""The teacher reads each student's work, marks it against a rubric, and hands it back."""
