"""Discord's ids, as a host pastes them."""

import re

import typer

_LINK = r"<?https?://(?:\w+\.)?discord(?:app)?\.com/channels/"
_MOST_DIGITS = 100  # Python refuses to read a number of thousands
_HOW = "To copy a {0}'s id, turn on Developer Mode in Discord's Advanced settings, then right-click the {0}."


def channel_id(typed: str) -> int:
    """From the id, a mention, or a link to the channel or to a message in it."""
    channel = _id(typed, "channel", r"<#(\d+)>", _LINK + r"\d+/(\d+)(?:/\d*)?>?")
    if not channel:
        raise typer.BadParameter("A channel's id is a positive number.")
    return channel


def server_id(typed: str) -> int:
    """From the id, or a link to one of its channels."""
    return _id(typed, "server", _LINK + r"(\d+)(?:/\d*)*>?")


def _id(typed: str, kind: str, *patterns: str) -> int:
    for pattern in (r"(\d+)", *patterns):
        match = re.fullmatch(pattern, typed.strip(), re.ASCII)
        if match and len(match[1]) < _MOST_DIGITS:
            return int(match[1])
    raise typer.BadParameter(f"That is not a {kind}'s id, or a link to a channel. {_HOW.format(kind)}")
