"""Every language says everything, and the source asks only for what the catalogues hold."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from brloh.chatbots.games import PRESENTERS
from brloh.chatbots.text.catalogue import DEFAULT_LANGUAGE, LANGUAGES, files_of

CHATBOTS = Path(__file__).parents[3] / "chatbots"
TRANSLATIONS = [language for language in LANGUAGES if language != DEFAULT_LANGUAGE]
KEY = r"[a-z][a-z0-9]*(-[a-z0-9]+)*(\.[a-z-]+)?"

# The calls that take a key: which argument it is, and what is put before it.
KEY_TAKERS = {
    r"(^|[._])(say|tell|Refusal)$|^catalogue\(.*\)$": (0, ""),
    r"\.note$": (1, ""),
    r"^spellings$": (0, "words-"),
}


class Uses(Visitor):
    def __init__(self, pattern):
        self.variables, self.messages, self.text = set(), set(), ""
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.messages.add(f"{node.id.name}.{node.attribute.name}" if node.attribute else node.id.name)

    def visit_TextElement(self, node):
        self.text += node.value


@cache
def entries(language):
    files = files_of(language)
    return [entry for file in files for entry in FluentParser().parse(file.read_text(encoding="utf-8")).body]


def messages(language):
    return [entry for entry in entries(language) if isinstance(entry, ftl.Message)]


@cache
def patterns(language):
    """What each `message` and `message.attribute` uses."""
    found = {message.id.name: Uses(message.value) for message in messages(language) if message.value}
    for message in messages(language):
        found |= {f"{message.id.name}.{each.id.name}": Uses(each.value) for each in message.attributes}
    return found


def keys_asked(source):
    """A regular expression for each key that is handed to a catalogue, with f-strings' fields left open."""
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, ast.Call):
            continue
        for function, (position, prefix) in KEY_TAKERS.items():
            if re.search(function, ast.unparse(node.func)) and len(node.args) > position:
                yield from (prefix + key for key in _spellings(node.args[position]))


def _spellings(node):
    if isinstance(node, ast.IfExp):
        yield from (*_spellings(node.body), *_spellings(node.orelse))
    elif isinstance(node, ast.Constant) and re.fullmatch(KEY, str(node.value)):
        yield re.escape(node.value)
    elif isinstance(node, ast.JoinedStr):
        yield "".join(
            re.escape(part.value) if isinstance(part, ast.Constant) else ".*" for part in node.values
        )


def unknown_keys(source):
    known = patterns(DEFAULT_LANGUAGE)
    return [key for key in keys_asked(source) if not any(map(re.compile(key).fullmatch, known))]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_files_are_valid_fluent(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_is_written_twice(language):
    names = [message.id.name for message in messages(language)]
    assert {name for name in names if names.count(name) > 1} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_messages_refer_only_to_messages_that_exist(language):
    known = patterns(language)
    assert {name for uses in known.values() for name in uses.messages} - set(known) == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_tag_is_closed(language):
    for key, uses in patterns(language).items():
        opened, closed = (re.findall(f"<{slash}(b|i|code|red|blue)>", uses.text) for slash in ("", "/"))
        assert sorted(opened) == sorted(closed), key


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_same_messages_and_attributes(language):
    english, translated = set(patterns(DEFAULT_LANGUAGE)), set(patterns(language))
    assert {"missing": english - translated, "extra": translated - english} == {
        "missing": set(),
        "extra": set(),
    }


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_same_variables(language):
    english = patterns(DEFAULT_LANGUAGE)
    shared = {key: uses for key, uses in patterns(language).items() if key in english}
    differences = {key: uses.variables ^ english[key].variables for key, uses in shared.items()}
    assert {key: names for key, names in differences.items() if names} == {}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", PRESENTERS)
def test_a_game_keeps_all_its_messages_in_its_own_folder(game, language):
    for file in files_of(language):
        has_keys = re.search(f"^{game}-", file.read_text(encoding="utf-8"), re.MULTILINE)
        assert bool(has_keys) == (file.parents[1].name == game), file


def test_the_source_asks_only_for_keys_that_exist():
    unknown = {file: unknown_keys(file.read_text(encoding="utf-8")) for file in CHATBOTS.rglob("*.py")}
    assert {str(file.relative_to(CHATBOTS)): keys for file, keys in unknown.items() if keys} == {}


def test_a_key_that_does_not_exist_is_noticed():
    source = (
        'say("list-and"); self.say("lost"); wording.say(f"gone-{x}"); say("list-and.no" if x else "list-and")'
    )
    assert unknown_keys(source) == ["lost", r"gone\-.*", r"list\-and\.no"]
