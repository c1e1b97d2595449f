"""The one anywidget, the controllers that connect it to a game, and outputs that need no widget."""
