"""What every feature builds on: the step, documents, typed commands, and what a game supplies."""
