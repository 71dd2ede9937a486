"""Playing without Discord: the demos, and a solitaire in the terminal."""
