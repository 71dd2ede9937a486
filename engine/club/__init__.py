"""What a server plays for beyond one series: tournaments, seasons and ratings."""
