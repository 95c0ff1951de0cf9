"""The web page: who may open it, each of its screens, and what an open page is told."""
