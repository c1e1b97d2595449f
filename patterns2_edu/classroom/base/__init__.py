"""What every mode builds on: a hosted room's state, and the `Mode` class."""
