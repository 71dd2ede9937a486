"""Works out where tiles go for each edit, or why they cannot."""
