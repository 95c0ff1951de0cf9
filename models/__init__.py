"""The shipped weights, one file for each game. README.md is their model card."""
