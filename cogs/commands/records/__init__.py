"""Records: finished hands and series, and each person's stats."""
