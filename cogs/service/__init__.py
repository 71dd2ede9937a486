"""Runs the game: keeps the open tables, saves each move and rings the timers. It knows nothing of Discord."""
