"""The running program: the game service, and the Discord bot and command line around it."""
