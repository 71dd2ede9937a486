"""Settings and the SQLite store."""
