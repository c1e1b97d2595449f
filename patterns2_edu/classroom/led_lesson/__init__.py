"""What a teacher who leads a lesson sees and does, and what her projector shows."""
