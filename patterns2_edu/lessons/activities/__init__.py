"""What the cards do. Each activity draws its card from the answers so far, and takes one more."""
