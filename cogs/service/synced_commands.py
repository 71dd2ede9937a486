"""Which slash commands Discord was last sent, so that they are sent only when they change."""

from data.store import Store


class SyncedCommands:
    """Knows the commands by their digest."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def match(self, digest: str) -> bool:
        return await self._store.synced_commands() == digest

    async def save(self, digest: str) -> None:
        await self._store.set_synced_commands(digest)
