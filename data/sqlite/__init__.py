"""The database as a file and a connection. It knows nothing of the game."""
