"""What a student, the teacher and the projector may know of a class, in any mode."""
