"""What each command does at a table, once its check has passed."""
