"""Format 3 gives each person one record, each seat one status, and each finished table one verdict.

Format 2 rewrote a row only when it changed, so any row here may still have the shape of format 1.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import product
from typing import Any

from brloh.chatbots.table.people.skills import Skill
from brloh.chatbots.text.names import unnumbered
from brloh.engine import Game

Json = dict[str, Any]

LEVELS = {"easy": "level2", "normal": "level7", "hard": "level8"}  # Format 1 knew three, by name.
ACTIVE = ("here", "missed", "cut off")
KEPT = (
    "key", "host", "barred", "changed_at", "code", "watch_code", "previous", "following", "tournament",
    "dealt", "announced", "ai_seed", "teaching", "keyboard", "undos", "undo_points", "stand_ins",
)  # fmt: skip


def migrate(db: sqlite3.Connection) -> None:
    profiles: dict[str, Json] = defaultdict(lambda: {"finished": [], "skills": {}})
    for key, skills in _rows(db, "skills"):
        profiles[key]["skills"] = skills.get("by_form", {})
    chats = dict(_rows(db, "chat"))
    boards = {key: _leaderboard(key, board, profiles) for key, board in _rows(db, "ladder")}
    for key, old in _rows(db, "table"):
        with suppress(LookupError, TypeError, ValueError):  # A damaged row stays as it is, and is set aside.
            table = _table(old, profiles, chats)
            _count(table, boards)
            _write(db, "table", key, table)
    for key, tournament in _rows(db, "tournament"):
        tournament["setup"] = _setup(tournament["setup"])
        for holder, field in (
            (tournament, "reserves"),
            *((each, "members") for each in tournament["entrants"]),
        ):
            holder[field] = [_seat(seat, profiles) for seat in holder[field]]
        _write(db, "tournament", key, tournament)
    _find_owners(db, chats)
    db.execute("DELETE FROM documents WHERE kind IN ('skills', 'ladder') AND json_valid(body)")
    db.execute(
        "UPDATE documents SET kind = 'damaged', key = kind || ' ' || key WHERE kind IN ('skills', 'ladder')"
    )
    db.execute("DELETE FROM adapter_memory WHERE key LIKE 'lone poll %'")  # Nothing reads these notes.
    for kind, documents in (("person", profiles), ("chat", chats), ("leaderboard", boards)):
        for key, document in documents.items():
            _write(db, kind, key, document | {"key": key})


def _leaderboard(key: str, old: Json, profiles: dict[str, Json]) -> Json:
    def renamed(player: str) -> str:
        return f"ai {LEVELS.get(player[3:], player[3:])}" if player.startswith("ai ") else player

    for player, standing in old["standings"].items():
        name, handle = standing.pop("name", ""), standing.pop("handle", "")
        if not player.startswith("ai "):
            profiles[player] |= {"name": name, "handle": handle}
            profiles[player]["finished"] = sorted({*profiles[player]["finished"], key.rpartition(" ")[2]})
    pairs = [pair | {"members": sorted(map(renamed, pair["members"]))} for pair in old["partnerships"]]
    standings = {renamed(player): each for player, each in old["standings"].items()}
    return {"standings": standings, "partnerships": pairs, "days": {}}


def _count(table: Json, boards: dict[str, Json]) -> None:
    """The totals for `top month` and for two people's score, which used to be counted from the tables."""
    results = zip(table["seats"], table["verdict"]["outcomes"] if table["verdict"] else (), strict=False)
    people = {
        _key(seat["person"]): outcome for seat, outcome in results if seat["person"] and outcome != "void"
    }
    day = datetime.fromtimestamp(table["changed_at"], UTC).toordinal()
    keys = {f"{_chat_key(spot['place'])} {table['setup']['game']}" for spot in table["spots"]}
    for board in (boards[key] for key in keys & boards.keys()):
        known = people.keys() & board["standings"].keys()
        for player in known:
            score = board["days"].setdefault(day, {}).setdefault(player, {"played": 0, "won": 0})
            score["played"], score["won"] = score["played"] + 1, score["won"] + (people[player] == "won")
        for winner, loser in product(known, known):
            if (people[winner], people[loser]) == ("won", "lost"):
                beat = board["standings"][winner].setdefault("beat", {})
                beat[loser] = beat.get(loser, 0) + 1


def _table(old: Json, profiles: dict[str, Json], chats: dict[str, Json]) -> Json:
    setup, now = _setup(old["setup"]), old["changed_at"]
    table: Json = {name: old[name] for name in KEPT if name in old} | {"setup": setup, "verdict": None}
    table["spots"], table["hints"] = (
        [_spot(spot, chats) for spot in old["spots"]],
        int(old.get("hinted", False)),
    )
    for name in ("seats", "queue"):
        table[name] = [_seat(seat, profiles, now) for seat in old.get(name, ())]
    if old["stage"] == "lobby":
        clock = chats[_chat_key(old["spots"][0]["place"])].get("clock", 120)
        return table | _lobby(old, table["seats"], profiles) | {"clock_limit": setup.get("clock", clock)}
    sides = len(old["seats"]) // (2 if setup["teams"] else 1)
    table |= {"series": old["series"] or [0] * sides, "clock_limit": old["clock_limit"]}
    table["level"] = old.get("picked") or setup["level"]
    if old["stage"] == "over":
        return table | {"verdict": _verdict(old, sides)}
    return table | _game(old, table, profiles)


def _lobby(old: Json, seats: list[Json], profiles: dict[str, Json]) -> Json:
    now, came = old["changed_at"], {_key(seat["person"]): seat for seat in seats}
    asked = [_seat(seat, profiles, now) for seat in old.get("lineup") or old.get("invited", ())]
    asked = [seat | {"status": "asked"} if seat["person"] else seat for seat in asked]
    if not old.get("lineup"):
        return {"seats": seats + asked, "call": {"at": now} if old.get("previous") else None}
    seats = [came.get(_key(seat["person"]), seat) if seat["person"] else seat for seat in asked]
    call = {"at": now, "wait": old["lobby_life"], "remind_at": now + old["lobby_life"]}
    call["punctual"] = [
        index for index, seat in enumerate(seats) if seat["person"] and seat["status"] == "here"
    ]
    return {"seats": seats, "series": old["series"], "call": call}


def _game(old: Json, table: Json, profiles: dict[str, Json]) -> Json:
    seats, setup, moves, pause = table["seats"], table["setup"], old["dealt"]["moves"], None
    form = setup["game"] + " pairs" * setup["teams"]
    muted = [spot["place"] for spot in old["spots"] if spot["muted"] and not spot.get("personal")]
    for index, (seat, was) in enumerate(zip(seats, old["seats"], strict=True)):
        if not seat["person"]:
            continue
        profile = profiles[_key(seat["person"])]
        own = [
            n for n, (mover, _) in enumerate(moves) if mover == index and n not in old.get("stand_ins", ())
        ]
        seat["last_move"], seat["level"] = (
            max(own, default=None),
            Skill(**profile["skills"].get(form, {})).stand_in,
        )
        if was["unreachable"]:
            profile["reach"] = "no key" if was.get("no_key") else "no chat"
        if seat["status"] in ("here", "missed") and (
            seat["place"] in muted or (was["unreachable"] and not own)
        ):
            seat["status"] = "cut off"
    if not any(seat["person"] and seat["status"] in ACTIVE for seat in seats):
        pause = {"since": old["changed_at"]}
        for seat in (seat for seat in seats if seat["status"] == "away"):
            seat["status"] = "asked"
    elif old.get("paused_by") is not None:
        pause = {"since": old["changed_at"], "by": old["paused_by"]}
    decision = {
        "number": old["decision"],
        "clocks": {
            index: _clock(old["seats"][index], seats[index])
            for index in Game.from_record(old["dealt"]).to_act
        },
        "drafts": {index: seat["draft"] for index, seat in enumerate(old["seats"]) if seat["draft"]},
        "doubted": old["doubted"],
        "continuing": old["continuing"],
    }
    offers = {index: seat["agreed_at"] for index, seat in enumerate(old["seats"]) if seat.get("agreed_at")}
    return {"decision": decision, "pause": pause, "offers": offers}


def _clock(old: Json, seat: Json) -> Json:
    half = "over" if old["overdue"] else "second" if old["reminded"] else "first"
    started = None if seat["status"] == "cut off" else old["clock"]
    return {"half": half, "started": started, "silent": old.get("unnotified", False)}


def _verdict(old: Json, sides: int) -> Json:
    """What people were told stands, even where today's rules would judge the game otherwise."""
    seats, outcomes, winners = old["seats"], old.get("outcomes"), old.get("awarded", [])
    if outcomes and "won" in outcomes:
        winners = list(range(outcomes.index("won") % sides, len(seats), sides))
    is_played_out = bool(outcomes and {"won", "drawn"} & {*outcomes}) and not old.get("awarded")
    if not (winners or is_played_out):
        game = Game.from_record(old["dealt"])
        winners, is_played_out = list(game.winners), game.over

    def outcome(index: int) -> str:
        if not is_played_out or seats[index]["kicked"]:
            return "void"
        return (
            "lost" if seats[index]["away"] else "won" if index in winners else "lost" if winners else "drawn"
        )

    is_rated = old["setup"].get("rated", True) and (old.get("hinted_late") or not old.get("hinted"))
    return {
        "ending": "played" if is_played_out else "conceded" if winners else "called off",
        "winners": winners,
        "outcomes": outcomes or [outcome(index) for index in range(len(seats))],
        "rated": bool(is_rated),
    }


def _seat(old: Json, profiles: dict[str, Json], now: float = 0.0) -> Json:
    if person := old["person"]:
        profiles[_key(person)] |= {"name": unnumbered(old["name"])} | (
            {"handle": old["handle"]} if old.get("handle") else {}
        )
    return {
        "person": person,
        "ai_name": "" if person else old["name"],
        "status": _status(old) if person else "here",
        "is_guest": bool(old.get("late") or (old["away"] and old.get("rushed"))),
        "channel": "page" if old.get("on_page") else "private" if old.get("private") else "chat",
        "seen_at": old.get("moved_at") or now,
        "told": {"moves": old["told"], "tips": old.get("tips", [])},
        **{name: old[name] for name in ("place", "ticket", "partner", "pauses") if name in old},
    }


def _status(seat: Json) -> str:
    if seat.get("conceded") or seat["kicked"]:
        return "conceded" if seat.get("conceded") else "removed"
    if seat["away"]:
        return "asked" if seat.get("late") or seat.get("rushed") else "away"
    return "missed" if seat["misses"] else "here"


def _spot(old: Json, chats: dict[str, Json]) -> Json:
    if old["owner"] and not old.get("personal") and (chat := chats.get(_chat_key(old["place"]))):
        chat["owner"] = old["owner"]
    showing = "personal" if old.get("personal") else "aside" if old.get("aside") else "board"
    told = {name: old[name] for name in ("tips", "notes", "awaited") if name in old}
    return {
        **{name: old[name] for name in ("place", "owner", "thread", "muted") if name in old},
        "showing": showing if old["current"] else "no more",
        "told": told | {"moves": old["told"], "had_moves": old["shows_moves"]},
    }


def _setup(old: Json) -> Json:
    return {name: LEVELS.get(value, value) for name, value in old.items() if value is not None}


def _find_owners(db: sqlite3.Connection, chats: dict[str, Json]) -> None:
    """Of private chats where no table was played: Telegram's have their person's id, and Matrix's a note."""
    owners = {
        key: key.removeprefix("telegram ") for key in chats if key.removeprefix("telegram ").isdecimal()
    }
    notes = db.execute(
        "SELECT key, value FROM adapter_memory WHERE platform = 'matrix' AND key LIKE 'private %'"
    )
    owners |= {f"matrix {room}": key.removeprefix("private ") for key, room in notes}
    for key in owners.keys() & chats.keys():
        chats[key]["owner"] = {"platform": key.partition(" ")[0], "id": owners[key]}


def _rows(db: sqlite3.Connection, kind: str) -> Iterator[tuple[str, Json]]:
    """The oldest first, one at a time, and without the damaged ones."""
    query = "SELECT rowid, key FROM documents WHERE kind = ? AND json_valid(body) ORDER BY rowid"
    for rowid, key in db.execute(query, [kind]).fetchall():
        [(body,)] = db.execute("SELECT CAST(body AS BLOB) FROM documents WHERE rowid = ?", [rowid])
        yield key, json.loads(body.decode(errors="replace"))


def _write(db: sqlite3.Connection, kind: str, key: str, body: Json) -> None:
    query = "INSERT INTO documents VALUES (?, ?, NULL, ?) ON CONFLICT DO UPDATE SET body = excluded.body"
    db.execute(query, (kind, key, json.dumps(body, ensure_ascii=False)))


def _key(person: Json) -> str:
    return f"{person['platform']} {person['id']}"


def _chat_key(place: Json) -> str:
    return f"{place['platform']} {place['chat']}"
