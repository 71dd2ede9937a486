"""Gets boards, cards and answers to Discord, within its limits."""
