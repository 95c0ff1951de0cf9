"""The ways in which editors and chats save a text file."""

SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be-unmarked": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "fenced": lambda text: f"```text\n{text}\n```\n".encode(),
    "no-break-spaces": lambda text: text.replace(" ", "\xa0").encode(),
}
