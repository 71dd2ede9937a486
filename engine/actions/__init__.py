"""What each command does to a table. `engine.decide` chooses among these."""
