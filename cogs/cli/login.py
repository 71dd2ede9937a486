"""Talking to Discord from the command line, with its failures put in the host's terms."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from data.errors import HostError

PORTAL = "https://discord.com/developers/applications"
UNREACHABLE = "Cannot reach Discord; check this machine's network connection."
_PATIENCE = 30
_AUTHENTICATION_FAILED = 4004


def silence_voice_warnings() -> None:
    """discord.py warns that its voice libraries are missing, and this bot has no use for them."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


@contextmanager
def logging_in(token: str) -> Iterator[None]:
    wrong = f"Discord refused the token; reset it on your application's Bot page at {PORTAL}, then run `setup`."
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise HostError("DISCORD_TOKEN holds a space or another character that no token has; copy it again.")
    try:
        yield
    except discord.LoginFailure:
        raise HostError(wrong) from None
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection for good, with code {error.code}."
        raise HostError(wrong if error.code == _AUTHENTICATION_FAILED else closed) from None
    except discord.HTTPException as error:
        raise HostError(f"Discord answered with error {error.status}; try again in a few minutes.") from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound):
        raise HostError(UNREACHABLE) from None


def identify(token: str) -> tuple[str, int]:
    """The bot's name and its application's id."""

    async def ask() -> tuple[str, int]:
        async with discord.Client(intents=discord.Intents.none()) as client:
            await asyncio.wait_for(client.login(token), _PATIENCE)
            assert client.user is not None
            assert client.application_id is not None
            return client.user.name, client.application_id

    silence_voice_warnings()
    with logging_in(token):
        return asyncio.run(ask())
