"""One thin cog for each group of slash commands, and one for DMs."""
