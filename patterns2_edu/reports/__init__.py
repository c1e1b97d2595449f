"""Pictures of games that need no browser and no kernel."""
