"""What the cogs share while the bot runs."""
