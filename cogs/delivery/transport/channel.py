"""What a request in the outbox can do, when its turn comes, to the channel or DM that it is for."""

import logging
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from datetime import timedelta

import discord
from discord.http import handle_message_parameters

from cogs.delivery.transport.diagnosis import diagnose, reason
from cogs.delivery.transport.mentions import CommandMentions
from cogs.delivery.transport.outbox import MoreToSend
from cogs.delivery.transport.post import Post
from cogs.delivery.transport.presence import Presence
from engine.text import NOTHING, Text
from engine.value import Value

log = logging.getLogger(__name__)

_UNKNOWN_MESSAGE, _OLD_MESSAGE_EDITS, _ARCHIVED_THREAD = 10008, 30046, 50083
_EDITABLE_FOR = timedelta(minutes=55)


def is_old(message: int) -> bool:
    """Whether a message is nearly an hour old, after which Discord allows few edits of it."""
    return discord.utils.utcnow() - discord.utils.snowflake_time(message) > _EDITABLE_FOR


@dataclass(slots=True)
class Tries:
    """What one request keeps from each of its tries to the next."""

    about: str  # for the log
    nonce: str
    logged: set[Hashable]  # the faults that need no second line in the log
    upload_refused: Text = NOTHING  # why Discord refused its file


class Channel(Value):
    """The channel or DM that a request is for, handed to it when its turn comes. It may call Discord once."""

    client: discord.Client
    target: discord.PartialMessageable
    nonce: str  # the same on a retry, so that Discord drops the copy if the first did arrive
    tries: Tries
    locale: str
    mentions: CommandMentions
    presence: Presence | None  # whose DM it is, if they are at a table
    watched: Callable[[], AbstractContextManager[None]] = nullcontext  # entered while a new message is on its way

    async def send(self, post: Post) -> int:
        with self._sendable(post) as sendable, self.watched():
            # Not `target.send`, which would make objects of the whole message, when only its id is used.
            parts = sendable.to_send(self.locale, self.mentions)
            if parts.pop("silent"):
                parts["flags"] = discord.MessageFlags(suppress_notifications=True)
            usual = self.client.allowed_mentions
            with handle_message_parameters(**parts, nonce=self.nonce, previous_allowed_mentions=usual) as request:
                message = int((await self.client.http.send_message(self.target.id, params=request))["id"])
            for file in request.files or ():
                file.fp.close()  # discord.py leaves it in a cycle, with its bytes, for the next sweep to find
        if self.presence:
            self.presence.dm_arrived(message)
        return message

    async def edit(self, message: int, post: Post) -> bool:
        """False if that message has gone, or is too old to edit."""
        if is_old(message):
            return False
        try:
            with self._sendable(post) as sendable:
                await self.target.get_partial_message(message).edit(**sendable.to_edit(self.locale, self.mentions))
        except discord.HTTPException as error:
            if error.code in (_UNKNOWN_MESSAGE, _OLD_MESSAGE_EDITS, _ARCHIVED_THREAD):
                return False
            raise
        return True

    async def delete(self, message: int) -> None:
        """Does nothing if it has gone already, or its thread is archived."""
        try:
            await self.target.get_partial_message(message).delete()
        except discord.HTTPException as error:
            if error.code not in (_UNKNOWN_MESSAGE, _ARCHIVED_THREAD):
                raise

    @contextmanager
    def _sendable(self, post: Post) -> Iterator[Post]:
        """The post as it should be sent. If Discord refuses its file, the request takes another turn without it."""
        if self.tries.upload_refused:
            post = post.without_upload(self.tries.upload_refused)
        try:
            yield post
        except discord.HTTPException as error:
            if not (post.upload and diagnose(error).without_upload):
                raise
            log.warning("%s: sending it without its file: %s", self.tries.about, reason(error))
            self.tries.upload_refused = diagnose(error).without_upload
            raise MoreToSend from error


Deliver = Callable[[Channel], Awaitable[object]]
