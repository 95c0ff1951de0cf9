"""The `brloh` command, which also records all that the tables give to the adapters in `journal.pickle`."""

import hashlib
import pickle
from pathlib import Path

from brloh.chatbots.cli import main
from brloh.chatbots.hub.port import HubPort

JOURNAL = "journal.pickle"


def watch(method, entry):
    original = getattr(HubPort, method)

    async def watched(port, subject, *rest):
        result = await original(port, subject, *rest)
        if noted := entry(subject, result):
            with Path(JOURNAL).open("ab") as journal:  # noqa: ASYNC230
                pickle.dump(noted, journal)
        return result

    setattr(HubPort, method, watched)


def read_journal(folder):
    """Pairs of an address and a `Message`, a person and an `Answer`, or a picture's hash and its `Scene`."""
    with (folder / JOURNAL).open("rb") as journal:
        while journal.peek():
            yield pickle.load(journal)


def fingerprint(picture):
    return hashlib.sha256(picture).hexdigest()


if __name__ == "__main__":
    watch("take", lambda address, queued: queued and (address, queued.message))
    watch("submit", lambda event, answer: hasattr(event, "sender") and (event.sender.person, answer))
    watch("draw", lambda scene, picture: (fingerprint(picture), scene))
    main()
