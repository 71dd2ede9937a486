"""The club: leaderboards, ratings, seasons, strikes, the daily and a server's settings."""
