"""Homework in a class's room. Each attempt is kept whole, apart from the class's own rounds."""
