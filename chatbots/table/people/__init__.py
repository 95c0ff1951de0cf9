"""People and chats: what is stored about them, what they may read, and how they are answered."""
