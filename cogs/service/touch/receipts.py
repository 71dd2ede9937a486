"""A page sends again whatever was not confirmed, and each of its messages must be played only once.

A page numbers its messages from 1, so all that need be remembered of it is the last number that was dealt with, and
which of those lately were not played. That must outlive a crash between a commit and its confirmation. So the page and
the number are packed into the `source` that is stored with a move's events, in the same commit, and are unpacked at
start-up: a number that is missing there was not played. These sources are negative, which keeps them apart from
Discord's ids.
"""

import asyncio
import hashlib
from dataclasses import dataclass
from weakref import WeakValueDictionary

from cachetools import LRUCache

from data.tables.tables import TableStore

_NUMBER_BITS = 23
_KEY_BYTES = 5  # with the number, the 63 bits that SQLite has room for
MAX_NUMBER = 2**_NUMBER_BITS - 1
_REMEMBERED = 50_000  # pages
_MOST_RUNS = 50  # of refused messages, for one page


@dataclass(slots=True)
class Receipt:
    """How far one page's messages have been dealt with."""

    key: int
    done: int = 0
    refused: tuple[range, ...] = ()

    def note(self, number: int, played: bool) -> None:
        """Any number that this one skips was not played, and now never will be."""
        if run := range(self.done + 1, number if played else number + 1):
            earlier = self.refused
            if earlier and earlier[-1].stop == run.start:
                earlier, run = earlier[:-1], range(earlier[-1].start, run.stop)
            self.refused = (*earlier, run)[-_MOST_RUNS:]
        self.done = max(self.done, number)

    def was_played(self, number: int) -> bool:
        return number <= self.done and not any(number in run for run in self.refused)

    def source(self, number: int) -> int:
        return -(self.key << _NUMBER_BITS | number)


class Receipts:
    """Keeps a receipt for each page that was lately open."""

    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._receipts: LRUCache[int, Receipt] = LRUCache(_REMEMBERED)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def load(self) -> None:
        for packed in sorted(-source for source in await self._store.live_sources() if source < 0):
            self._with_key(packed >> _NUMBER_BITS).note(packed & MAX_NUMBER, played=True)

    def lock(self, person: int) -> asyncio.Lock:
        """Hold it to deal with a message of theirs, as two of their sockets may bring the same one."""
        return self._locks.setdefault(person, asyncio.Lock())

    def of(self, person: int, page: str) -> Receipt:
        digest = hashlib.blake2b(f"{person} {page}".encode(), digest_size=_KEY_BYTES).digest()
        return self._with_key(int.from_bytes(digest))

    def _with_key(self, key: int) -> Receipt:
        receipt: Receipt = self._receipts.setdefault(key, Receipt(key))
        return receipt
