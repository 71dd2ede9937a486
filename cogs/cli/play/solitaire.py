"""`play`: a solitaire through the same engine as the bot's, with no Discord and no store."""

import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random, SystemRandom

from cogs.cli.tiles import tiles_allowed, typed_tiles
from cogs.service.workers import jobs
from data.errors import HostError
from engine.board.alphabet import ENGLISH as ENGLISH_WORDS
from engine.board.grid import to_rows
from engine.board.tiles import WILD
from engine.commands import Command, Join, Leave, Play, Split
from engine.decide import decide
from engine.replies import Refusal, Reply
from engine.rules import RANGES, Ruleset, check_deal, ruleset
from engine.state.events import Doubted
from engine.state.table import Table
from engine.text import Text, listed, paragraphs, sentences, tr
from engine.value import replace
from engine.views.seat import SeatView, seat_view
from render.locales.language import ENGLISH
from render.manual import MOVES_ANYWHERE
from render.own_words import own_words
from render.pictures import board_png
from render.play.terminal import board_text
from render.say import say
from render.tables.results import outcome
from wordlists.language import alphabet
from wordlists.meanings.lookup import meaning
from wordlists.packed import built_in

_PLAYER = 1


class _Game:
    def __init__(self, rules: Ruleset, stack: str, rng: Random) -> None:
        self.table, self._rng = Table(1, rules, time.monotonic(), stack=stack), rng
        self._words = built_in(rules.language)
        self._last_view: SeatView | None = None  # kept for a player who has left, and so has no view
        self._decide(Join(_PLAYER, "You"))
        self._reply = Reply(hint_cost_known=True)  # nothing is stored, so a hint costs no best
        self._decide(Split(_PLAYER))

    def _decide(self, command: Command) -> Reply:
        decision = decide(self.table, command, time.monotonic(), self._rng, self._words)
        self.table = decision.table
        self._doubted = [
            word for each in decision.events if isinstance(each.event, Doubted) for word in each.event.words
        ]
        return decision.reply

    @property
    def view(self) -> SeatView:
        view = seat_view(self.table, _PLAYER, self._words, time.monotonic()) or self._last_view
        assert view is not None
        return view

    def play(self, message: str) -> tuple[bool, Text, Text]:
        """Whether it was played, the answer, and how the hand ended if it has."""
        reply = self._reply = self._decide(Play(_PLAYER, message, after=self._reply))
        parts = [reply.text]
        if reply.show == "help":
            parts.append(paragraphs(own_words(self.table.rules.language), MOVES_ANYWHERE))
        elif reply.show == "leave":
            self._last_view = self.view
            parts.append(self._decide(Leave(_PLAYER)).text)
        elif reply.show == "hint" and self.table.phase == "playing":
            found = jobs.hint(self.view, self._words.words, Random(0))
            means = (
                meaning(found.word) if self._words.alphabet.code == ENGLISH_WORDS else None
            )  # as only English has meanings
            hint = (replace(found, meaning=means.text) if means else found).reply
            self._reply = replace(hint, hint_cost_known=True)
            parts.append(hint.text)
        if self._doubted:
            parts.append(tr("Rotten Banana! Not allowed: {words}.", words=listed(self._doubted)))
        return reply.ok and not self._doubted, sentences(*parts), sentences(*map(outcome, self.table.results))


def run(
    seed: int | None,
    bunch: str | None,
    deal: int | None,
    check: str,
    min_word: int,
    picture: Path | None,
    as_json: bool,
    wilds: int | None,
    language: str,
) -> None:
    rules, stack = stacked_rules(bunch, deal, check, min_word, wilds, language)
    game = _Game(rules, stack, SystemRandom() if seed is None else Random(seed))
    _draw(game.view, picture)
    if not as_json:
        print(f"Type a word to place it, `!` to peel, or `help`.\n{board_text(game.view, ENGLISH)}", flush=True)
    for message in _messages(prompt=not as_json and sys.stdin.isatty()):
        ok, answer, ending = game.play(message)
        view, hand = game.view, game.table.hand
        assert hand is not None
        _draw(view, picture)
        if as_json:
            won = hand.ending is not None and hand.ending.how == "bananas"
            state = {
                "rack": "".join(sorted(view.board.rack)),
                "grid": to_rows(view.tiles),
                "bunch": len(hand.bunch),
            }
            # A program gets the answer with its markdown, as Discord would.
            text = " ".join(filter(None, (say(answer, ENGLISH, "discord"), say(ending, ENGLISH, "plain"))))
            print(json.dumps({"ok": ok, "message": text, **state, "won": won}), flush=True)
        else:
            print(board_text(view, ENGLISH), say(sentences(answer, ending), ENGLISH, "plain"), sep="\n", flush=True)
        if hand.ending:
            return


def stacked_rules(
    bunch: str | None,
    deal: int | None,
    check: str = "live",
    min_word: int = 2,
    wilds: int | None = None,
    language: str = ENGLISH_WORDS,
) -> tuple[Ruleset, str]:
    """A solitaire's rules and the order of its tiles, from the command line's options. Raises HostError."""
    tiles, most = alphabet(language), RANGES["tiles"].most
    stack = typed_tiles(bunch or "", tiles) or ""
    if bunch is not None and not 2 <= len(stack) <= most:
        raise HostError(f"--bunch takes 2 to {most} {tiles_allowed(tiles)}.", status=2)
    stacked = stack.count(WILD)
    if stack and wilds not in (None, stacked):
        raise HostError("--bunch is the whole set, so write its wilds there as *, and leave out --wilds.", status=2)
    try:
        rules = replace(ruleset("solitaire", check=check, min_word=min_word, wilds=wilds), deal=deal, language=language)
        if stack:
            rules = replace(rules, tiles=len(stack) - stacked, wilds=stacked)
        check_deal(rules, 1, min_word)
    except Refusal as refusal:
        raise HostError(say(refusal.reply.text, ENGLISH, "plain"), status=2) from None
    return rules, stack


def _messages(prompt: bool) -> Iterator[str]:
    """A line is a message, but a fenced block runs to its closing fence."""
    message = ""
    while True:
        if prompt:
            print("… " if message else "> ", end="", flush=True)
        line = sys.stdin.buffer.readline().decode("utf-8-sig", "replace")
        message += line
        if not line or message.count("```") % 2 == 0:
            if message.strip():
                yield message.strip()
            message = ""
        if not line:
            return


def _draw(view: SeatView, picture: Path | None) -> None:
    try:
        if picture:
            picture.write_bytes(board_png(view.board, "dark", ENGLISH))
    except OSError as error:
        raise HostError(f"Cannot write {picture} ({error.strerror}).") from None
