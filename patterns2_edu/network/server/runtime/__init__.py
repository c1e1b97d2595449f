"""The running server: its open rooms, waiting screens and worker processes."""
