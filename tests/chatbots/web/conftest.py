from tests.support.web.site import chats, room

__all__ = ["chats", "room"]
