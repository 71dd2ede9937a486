"""Worker processes, for long jobs."""
