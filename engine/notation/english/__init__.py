"""Plain talk in English. The notation, one folder up, knows nothing of it."""
