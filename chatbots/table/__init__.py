"""Games between people in chats. This layer does no I/O and knows no particular game or platform.

Each feature is a folder, and `catalogue` lists their commands. `dispatch` is the way in.
"""
