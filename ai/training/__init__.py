"""Self-play training. Only this package imports torch."""
