"""Keeps visitors out of the log. aiohttp would write their addresses and what they sent, as often as they sent it."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp.log import ws_logger

from cogs.web.limits import HangUp

log = logging.getLogger(__name__)
unheard = logging.getLogger(f"{__name__}.unheard")
unheard.disabled = ws_logger.disabled = True


class Faults:
    """Logs each fault of the bot's own once, with where it happened. Its text could be a visitor's, and is left out."""

    def __init__(self) -> None:
        self._seen: set[tuple[str, str]] = set()

    @contextmanager
    def logged(self) -> Iterator[None]:
        try:
            yield
        except (HangUp, ConnectionError):
            raise
        except Exception as error:
            fault = type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
            if fault not in self._seen:
                self._seen.add(fault)
                log.error("a socket of the touch board failed with %s, from\n%s", *fault)
            raise
