"""Reads what a player types as moves."""
