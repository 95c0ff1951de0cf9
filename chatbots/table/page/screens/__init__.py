"""A module for each screen. They only read, and get a game only as its viewer's own view and events."""
