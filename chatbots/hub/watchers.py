"""Wakes the open pages that a step may have changed, and hands them what it said."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from brloh.chatbots.table.page.notes import News, subjects_of

MOST_NEWS = 50  # kept for a page that is slow to read


@dataclass(eq=False)
class Watcher:
    subjects: set[str] = field(default_factory=set)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    news: list[News] = field(default_factory=list)


class Watchers:
    def __init__(self) -> None:
        self._by_subject: dict[str, set[Watcher]] = defaultdict(set)  # a document's key or tag

    def watch(self, watcher: Watcher, subjects: set[str]) -> None:
        for subject in subjects - watcher.subjects:
            self._by_subject[subject].add(watcher)
        for subject in watcher.subjects - subjects:
            self._by_subject[subject].remove(watcher)
            if not self._by_subject[subject]:
                del self._by_subject[subject]
        watcher.subjects = subjects

    def wake(self, changed: Iterable[str], news: Iterable[News]) -> None:
        for watcher in self._watching(changed):
            watcher.changed.set()
        for each in news if self._by_subject else ():
            for watcher in self._watching(subjects_of(each)):
                watcher.news = [*watcher.news, each][-MOST_NEWS:]
                watcher.changed.set()

    def _watching(self, subjects: Iterable[str]) -> set[Watcher]:
        return {watcher for subject in subjects for watcher in self._by_subject.get(subject, ())}
