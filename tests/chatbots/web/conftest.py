from tests.support.web.site import chats, room, slip

__all__ = ["chats", "room", "slip"]
