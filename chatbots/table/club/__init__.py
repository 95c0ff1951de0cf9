"""What a group plans: tournaments, game nights, and the one way to agree a time for either."""
