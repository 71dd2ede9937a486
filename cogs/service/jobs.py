"""What runs in the worker processes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Container, Sequence
from functools import cache
from random import Random, SystemRandom

from engine import daily
from engine.computer import hints, player
from engine.levels import LEVELS
from engine.solver import Vocabulary
from engine.state.events import Stamped
from engine.state.hand import Seat
from engine.views import reveals
from engine.views.scenes import Board
from engine.views.seat import SeatView
from render.pictures import replay_gif
from wordlists.builtin import builtin_words, commonness, slurs
from wordlists.packed import pack
from wordlists.reader import read_list

_EVERYDAY = 35
_FAMILIAR = 50


def begin() -> None:
    """A worker leaves Ctrl-C to the bot, yields the processor to it, and does not outlive even a `kill -9` of it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()


@cache
def vocabulary(rarest: int) -> Vocabulary:
    return Vocabulary(word for word, level in commonness().items() if level <= rarest)


@cache
def censor() -> reveals.Censor:
    return reveals.Censor(slurs(), builtin_words())


def warm_up() -> None:
    builtin_words()
    for level in LEVELS.values():
        vocabulary(level.commonness)


def do_nothing() -> None:
    """A job that only makes its worker start."""


def plan(view: SeatView, level: int, allowed: Container[str]) -> list[player.Step]:
    return player.choose(view, LEVELS[level], Random(), vocabulary(LEVELS[level].commonness), allowed)


def hint(view: SeatView, allowed: Container[str], rng: Random | None = None) -> str:
    return f"💡 Try `{hints.hint(view, vocabulary(_EVERYDAY), allowed, rng or Random())}`"


def way_out(seat: Seat, allowed: Container[str]) -> Board:
    return hints.way_out(seat, vocabulary(_FAMILIAR), allowed, Random())


def deal_daily() -> daily.Daily:
    return daily.deal_daily(vocabulary(_EVERYDAY), builtin_words(), SystemRandom())


def replay(history: Sequence[Stamped], names: Sequence[str]) -> bytes:
    return replay_gif(reveals.replay(history, names, censor()))


def read_word_list(data: bytes) -> tuple[bytes, int, str]:
    """The packed list, how many words it has, and what was taken and skipped."""
    reading = read_list(data)
    return pack(reading.words), len(reading.words), reading.summary()
