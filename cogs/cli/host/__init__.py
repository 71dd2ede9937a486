"""The host's commands: setting the bot up, checking it and running it."""
