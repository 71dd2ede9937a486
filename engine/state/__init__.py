"""What a table and a hand are, and how each event changes a hand."""
