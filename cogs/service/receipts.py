"""A page sends again whatever was not confirmed, and each of its messages must be played only once.

A page numbers its messages from 1, so all that need be remembered of it is the last number that was dealt with. That
must outlive a crash between a commit and its confirmation. So the page and the number are packed into the `source`
that is stored with a move's events, in the same commit, and are unpacked at start-up. These sources are negative,
which keeps them apart from Discord's ids.
"""

import asyncio
import hashlib
from dataclasses import dataclass, field

from cachetools import LRUCache

from data.tables import TableStore

_NUMBER_BITS = 23
_KEY_BYTES = 5  # with the number, the 63 bits that SQLite has room for
MAX_NUMBER = 2**_NUMBER_BITS - 1
_REMEMBERED = 50_000


@dataclass(slots=True)
class Receipt:
    """How far one page's messages have been dealt with. Hold `lock` to deal with one, as two sockets may overlap."""

    key: int
    done: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def source(self, number: int) -> int:
        return -(self.key << _NUMBER_BITS | number)


class Receipts:
    """Keeps a receipt for each page that was lately open."""

    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._receipts: LRUCache[int, Receipt] = LRUCache(_REMEMBERED)

    async def load(self) -> None:
        for packed in (-source for source in await self._store.live_sources() if source < 0):
            receipt = self._with_key(packed >> _NUMBER_BITS)
            receipt.done = max(receipt.done, packed & MAX_NUMBER)

    def of(self, person: int, page: str) -> Receipt:
        digest = hashlib.blake2b(f"{person} {page}".encode(), digest_size=_KEY_BYTES).digest()
        return self._with_key(int.from_bytes(digest))

    def _with_key(self, key: int) -> Receipt:
        receipt: Receipt = self._receipts.setdefault(key, Receipt(key))
        return receipt
