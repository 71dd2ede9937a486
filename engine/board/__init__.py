"""Tiles, cells and words: the pieces of the game, with no players yet."""
