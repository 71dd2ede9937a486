"""People: their settings and names, and forgetting them."""
