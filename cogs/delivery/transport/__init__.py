"""Getting any message to Discord, within its limits. It knows nothing of what a message says."""
