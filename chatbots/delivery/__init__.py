"""What every adapter needs to send messages: pacing, retries, background tasks and typed notes."""
