"""What each of Discord's errors means, in words for the player and for the host.

Discord's own messages mislead: a quarantined bot, a locked thread and a missing permission are all "403 Forbidden",
and each is mended by a different person. The numbers are Discord's JSON error codes.
"""

import aiohttp
import discord

from engine.text import NOTHING, Text, sentences, tr
from engine.value import Value

DISCORD_FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)


class Diagnosis(Value, eq=False):
    """Why Discord did not take a message."""

    for_host: str  # a clause, for the log and `doctor`
    for_player: Text  # whole sentences, which say who can mend it
    passing: bool = False  # the same request may work in a moment
    without_upload: Text = NOTHING  # if the message may work without its file, the sentence that then goes in its place


_TELL_HOST = tr("Tell my host: `/help topic:privacy` says how.")

CLOSED_DMS = Diagnosis(
    "the person has closed their DMs, or blocked the bot",
    tr(
        "To allow them, tap the server's name, then Privacy Settings, and turn on Direct Messages; "
        "then send me any message."
    ),
)
DMS_TOO_FAST = Diagnosis(
    "the bot is opening DMs too fast",
    tr("Discord is making me wait before I open more DMs. Send me any message, and I can answer there."),
    passing=True,
)
STUCK = Diagnosis("Discord has not taken it for some seconds", tr("Discord is having trouble."), passing=True)
LEFT_SERVER = Diagnosis("the bot is not in that server", tr("I am no longer in that server."))
NO_CHANNEL = Diagnosis("the channel does not exist, or has been deleted", tr("The channel has been deleted."))
NO_ACCESS = Diagnosis(
    "the bot cannot see the channel: it has left the server, lacks View Channel or Connect, or is not in the thread",
    tr(
        "I can no longer see it. A moderator can give me View Channel there, and Connect if it is a voice chat. "
        "In a private thread, @mention me to add me."
    ),
)
LOCKED_THREAD = Diagnosis("the thread is locked", tr("The thread is locked. A moderator can unlock it."))
_AUTOMOD = Diagnosis(
    "the server's AutoMod blocked the message",
    tr("The server's AutoMod blocked my message. A moderator can exempt my role from its rules."),
)
NO_PERSON = Diagnosis("that account cannot be written to", tr("Discord will not open a DM between us."))
_NOT_FOR_TEXT = Diagnosis("that kind of channel takes no messages", tr("That kind of channel takes no messages."))
_TOO_LARGE = Diagnosis(
    "the file is too large", tr("My file was too large."), without_upload=tr("My file was too large.")
)
_EXPIRED = Diagnosis("the interaction had expired", tr("Discord stopped waiting for my answer."))
_RATE_LIMITED = Diagnosis("the bot is rate limited", tr("Discord is making me wait."), passing=True)
_OUTAGE = Diagnosis("Discord is having trouble", tr("Discord is having trouble."), passing=True)
_UNREACHABLE = Diagnosis("the connection to Discord failed", tr("My connection to Discord failed."), passing=True)
_WRONG_TOKEN = Diagnosis(
    "the token is no longer valid; run `setup`", sentences(tr("Discord has logged me out."), _TELL_HOST)
)
_UNKNOWN = Diagnosis("the bot does not know this error", sentences(tr("Discord refused my message."), _TELL_HOST))
# Discord adds filters faster than it documents them, and a message without its picture is better than none.
_UNKNOWN_CONTENT = Diagnosis(
    _UNKNOWN.for_host, _UNKNOWN.for_player, without_upload=tr("Discord refused my attachment.")
)

_BY_CODE = {
    10003: NO_CHANNEL,
    10004: LEFT_SERVER,
    10008: Diagnosis("the message has been deleted", tr("That message has been deleted.")),
    10013: NO_PERSON,
    10015: _EXPIRED,
    10062: _EXPIRED,
    20009: Diagnosis(
        "Discord's explicit-content filter blocked the picture",
        tr("Discord's content filter blocked my message."),
        without_upload=tr("Discord's content filter blocked my picture."),
    ),
    20026: Diagnosis(
        "Discord has quarantined the bot as a suspected spammer, so it cannot start DMs; appeal to Discord's support",
        sentences(
            tr("Discord has stopped me from starting DMs with anyone. Your settings are not the cause."), _TELL_HOST
        ),
    ),
    30046: Diagnosis("old messages have been edited too often", tr("Discord will not let me edit that message now.")),
    40003: DMS_TOO_FAST,
    40004: Diagnosis(
        "Discord has switched off sending messages for now", tr("Discord has paused my messages."), passing=True
    ),
    40005: _TOO_LARGE,
    40060: Diagnosis("the interaction had been answered; is a second bot using this token?", tr("I answered twice.")),
    50001: NO_ACCESS,
    50007: CLOSED_DMS,
    50008: _NOT_FOR_TEXT,
    50013: Diagnosis(
        "the bot lacks a permission in the channel: Send Messages (or in Threads), Embed Links or Attach Files",
        tr(
            "I lack a permission. A moderator can give me Send Messages (in a thread, Send Messages in Threads), "
            "Embed Links and Attach Files there."
        ),
        without_upload=tr("I need Attach Files here to show pictures."),
    ),
    50024: _NOT_FOR_TEXT,
    50027: _EXPIRED,
    50033: NO_PERSON,
    50083: LOCKED_THREAD,  # "archived", but a new message reopens any thread that is not locked
    50278: Diagnosis(
        "the person shares no server with the bot",
        tr("We share no server. Join one that I am in; then send me any message."),
    ),
    160005: LOCKED_THREAD,
    160006: Diagnosis(
        "the server has too many active threads to reopen this one",
        tr("The server has too many active threads to reopen this one. A moderator can close some."),
    ),
    200000: _AUTOMOD,
    200001: _AUTOMOD,
    240000: Diagnosis(
        "Discord's harmful-links filter blocked the message",
        tr("Discord took something in my message, perhaps a name, for a harmful link."),
    ),
    400001: Diagnosis(
        "Discord has limited file uploads in that server",
        tr("Discord has limited uploads in this server."),
        without_upload=tr("Discord has limited uploads in this server."),
    ),
}


def diagnose(error: BaseException) -> Diagnosis:
    """For any of DISCORD_FAULTS."""
    return _diagnosis(*_numbers(error))


def trouble_key(error: BaseException) -> str:
    """What to store of a failure, such as "403/50013", so that `stored_trouble` can tell of it in any language."""
    status, code = _numbers(error)
    return f"{status}/{code}"


def stored_trouble(key: str) -> Text:
    """Says nothing of what is no key, such as the English that older databases hold."""
    status, _, code = key.partition("/")
    return _diagnosis(int(status), int(code)).for_player if status.isdecimal() and code.isdecimal() else NOTHING


def _numbers(error: BaseException) -> tuple[int, int]:
    """Its HTTP status, which is 0 if Discord did not answer, and Discord's own code."""
    if isinstance(error, discord.HTTPException):
        return error.status, error.code
    return (429 if isinstance(error, discord.RateLimited) else 0), 0


def _diagnosis(status: int, code: int) -> Diagnosis:
    if status == 429:
        return _RATE_LIMITED
    if status >= 500:
        return _OUTAGE
    by_status = {0: _UNREACHABLE, 400: _UNKNOWN_CONTENT, 401: _WRONG_TOKEN, 413: _TOO_LARGE}
    return _BY_CODE.get(code) or by_status.get(status, _UNKNOWN)


def reason(error: BaseException) -> str:
    """For the host: the diagnosis, then Discord's own words. Never the repr, which can hold the request's headers."""
    return f"{diagnose(error).for_host} ({str(error) or type(error).__name__})"
