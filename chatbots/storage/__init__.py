"""The SQLite database. One thread uses it, and one step is one transaction."""
