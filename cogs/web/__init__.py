"""The touch board: a page on which tiles are dragged, and the socket that joins it to the game service."""
