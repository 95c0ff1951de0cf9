"""Drawing tools, and the review's chart. Each game's own picture is in its folder under games/."""
