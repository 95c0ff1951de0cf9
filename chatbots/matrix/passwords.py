"""Giving the homeserver the account's password."""

from brloh.chatbots.matrix.client import Client, Json, Refused

_PASSWORD = "m.login.password"


def password_auth(user: str, password: str) -> Json:
    return {"type": _PASSWORD, "identifier": {"type": "m.id.user", "user": user}, "password": password}


async def call_with_password(client: Client, path: tuple[str, ...], body: Json, password: str | None) -> bool:
    """Post a request for which the homeserver may ask for the password. Returns whether it did."""
    try:
        await client.call("POST", *path, body=body)
    except Refused as challenge:
        stages = {stage for flow in challenge.body.get("flows", ()) for stage in flow.get("stages", ())}
        if not password or _PASSWORD not in stages:
            raise
        auth = {**password_auth(client.user_id, password), "session": challenge.body.get("session")}
        await client.call("POST", *path, body={**body, "auth": auth})
        return True
    return False
