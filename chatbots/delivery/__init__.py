"""What every adapter needs: pacing, retries, background tasks, typed notes and the sending loop."""
