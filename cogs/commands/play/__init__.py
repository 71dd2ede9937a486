"""Play: what one player does and sees in a hand."""
