"""The page's files, its HTML, and the headers that every response gets."""

import base64
import hashlib
import html
import json
from pathlib import Path
from string import Template
from typing import get_args

from brloh.chatbots.contract.wire import Word
from brloh.chatbots.text.catalogue import LANGUAGES, catalogue
from brloh.chatbots.text.markup import plain

FOLDER = Path(__file__).with_name("page")
BOOT = (FOLDER / "boot.js").read_text(encoding="utf-8")
FILES = {
    path.relative_to(FOLDER).as_posix(): path
    for path in sorted(FOLDER.rglob("*"))
    if path.suffix in (".js", ".css") and path.name != "boot.js"
}


def _allowing(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


HEADERS = {
    # Telegram's web apps show a Mini App in a frame. Its script adds an empty style element there.
    "Content-Security-Policy": "default-src 'none';"
    f" script-src 'self' {_allowing(BOOT)} https://telegram.org/js/telegram-web-app.js;"
    f" style-src 'self' {_allowing('')}; img-src 'self' data:; connect-src 'self'; base-uri 'none';"
    " form-action 'none'; require-trusted-types-for 'script';"
    " frame-ancestors https://web.telegram.org https://webk.telegram.org https://weba.telegram.org",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


def index() -> str:
    """It holds the words and `boot.js`, so it can say what is wrong when nothing else loads."""
    words = {
        code: {word: plain(catalogue(code)(f"page-{word}")) for word in get_args(Word)} for code in LANGUAGES
    }
    relations = {".css": "stylesheet", ".js": "modulepreload"}
    return Template((FOLDER / "index.html").read_text(encoding="utf-8")).substitute(
        words=json.dumps(words, ensure_ascii=False).replace("<", "\\u003c"),
        boot=BOOT,
        links="".join(f'<link rel="{relations[path.suffix]}" href="{name}">' for name, path in FILES.items()),
        no_script="".join(
            f'<p lang="{code}">{html.escape(catalogue(code)("page-no-script"))}</p>' for code in LANGUAGES
        ),
    )
