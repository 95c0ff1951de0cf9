"""A table as a web page: who may open it, and what it is sent."""
