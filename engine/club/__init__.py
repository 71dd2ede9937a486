"""What a server plays for beyond one series: leaderboards, seasons, ratings and the daily post."""
