"""The words of a player's board."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from engine.board.grid import Cell, Run, cell_name, pieces, runs
from engine.board.tiles import WILD, is_cube
from engine.text import (
    NOTHING,
    Text,
    arranged,
    duration,
    in_lines,
    in_sense,
    joined,
    listed,
    named,
    plural,
    sentences,
    tr,
    verbatim,
)
from engine.views.public import Rival
from engine.views.scenes import Board
from engine.views.seat import SeatView
from render.play.party import own_power_lines, table_power_lines
from render.say import say
from render.tables.results import outcome, series_line
from render.text import clipped, countdown

# These leave room for the rack and the race in one message, however much else there is to say.
_NOTES_LIMIT = 700
_WORDS_LIMIT = 300


def rack_text(board: Board) -> Text:
    if not board.rack:
        return in_sense("rack", "empty")
    if is_cube(board.rack[0]):
        return joined(" ", (arranged("**{up}**({rest})", up=cube[0], rest=cube[1:].lower()) for cube in board.rack))
    vowels = " ".join(tile for tile in board.rack if tile in board.vowels)
    consonants = " ".join(tile for tile in board.rack if tile not in board.vowels and tile != WILD)
    real = joined(" · ", (vowels, consonants))
    wilds = board.rack.count(WILD)
    # Outside the bold, whose own stars they would run into.
    stars = plural("{stars} (a wild)", "{stars} ({count} wilds)", wilds, stars=" ".join(WILD * wilds))
    return joined(" · ", (real and arranged("**{tiles}**", tiles=real), stars if wilds else None))


def refusal_caption(view: SeatView, locale: str, notes: Sequence[Text], advice: Sequence[Text] = ()) -> Text:
    return in_lines(_notes(view, locale, notes), *_own_powers(view), _rack(view.board), *advice)


def caption(view: SeatView, locale: str, notes: Sequence[Text], now: float, advice: Sequence[Text] = ()) -> Text:
    """`now` is Unix time, for the countdowns. `notes` go above the rack, and `advice` below it."""
    table, board = view.table, view.board
    if table.result is not None:
        lines = [outcome(table.result), series_line(table), _rack(board) if board.rack else NOTHING, *advice]
    else:
        lines = [
            _vote(view, locale, now),
            *_own_powers(view),
            _rack(board),
            *_faults(board, locale),
            _prompt(view),
            _stakes(view),
            _on_wilds(view),
            *advice,
            *_clocks(view, now),
            *_race(view),
            *table_power_lines(view),
        ]
    return named(in_lines(_notes(view, locale, notes), *lines), table.players)


def practice_caption(view: SeatView, locale: str, notes: Sequence[Text], advice: Sequence[Text]) -> Text:
    """With no race, clock or call."""
    return in_lines(_notes(view, locale, notes), _rack(view.board), *_faults(view.board, locale), *advice)


def _own_powers(view: SeatView) -> list[Text]:
    return [named(line, view.table.players) for line in own_power_lines(view)] if view.table.party else []


def _rack(board: Board) -> Text:
    return tr("Rack: {tiles}", tiles=rack_text(board))


def _notes(view: SeatView, locale: str, notes: Sequence[Text]) -> Text:
    """The latest of them, as many as fit."""
    shown = [clipped(say(named(note, view.table.players), locale), _NOTES_LIMIT) for note in notes]
    while len(shown) > 1 and sum(map(len, shown)) > _NOTES_LIMIT:
        del shown[0]
    return verbatim("\n".join(shown))


def _words(words: Sequence[str], locale: str) -> Text:
    return verbatim(clipped(say(listed(words), locale), _WORDS_LIMIT))


def _vote(view: SeatView, locale: str, now: float) -> Text:
    ballot = view.table.ballot
    if ballot is None:
        return NOTHING
    ends = countdown(ballot.seconds_left, now)
    if ballot.caller == view.seat:
        # Translators: {when} reads "in 3 minutes", here and wherever a vote or a hand is to end.
        return tr("🔍 The table is voting on your words. It ends {when}.", when=ends)
    return sentences(
        tr("🔍 {player} called Bananas with **{words}**.", player=ballot.who, words=_words(ballot.words, locale)),
        tr("Allow it?") if view.seat in ballot.voters else tr("The table is voting."),
        tr("The vote ends {when}.", when=ends),
    )


def _faults(board: Board, locale: str) -> list[Text]:
    faults = []
    if board.bad:
        faults.append(tr("❌ Not allowed: {words}", words=_words([run.word for run in board.bad], locale)))
    if board.islands:
        count = len(pieces(board.grid))
        faults.append(plural("✂️ Your grid is in {count} piece.", "✂️ Your grid is in {count} pieces.", count))
    return faults


def _prompt(view: SeatView) -> Text:
    if view.out:
        return NOTHING
    if view.call_is_due and view.call == "peel":
        return tr("🍌 **Peel!** Type `!` or press the button.")
    if view.call_is_due:
        return tr("🍌 **Bananas!** Type `!` or press the button.")
    if view.board.grid:
        return NOTHING
    if view.table.rules.preset.cubes:
        cube = view.board.rack[0]
        return tr(
            "-# Each cube has five more faces: `turn {typed} {other}` turns that {letter} over.",
            typed=cube[0].lower(),
            other=cube[1].lower(),
            letter=cube[0].upper(),
        )
    return tr("-# Type a word that your rack can make, and I place it. `u` undoes, and `help` has the rest.")


def _stakes(view: SeatView) -> Text:
    if view.out or view.board.grid or view.table.rules.check != "final":
        return NOTHING
    return tr("-# Words are checked only at Bananas, where a wrong one can put you out of the hand.")


def _on_wilds(view: SeatView) -> Text:
    if view.out or view.board.wilds or WILD not in view.board.rack:
        return NOTHING
    return tr("-# A wild is any letter: type the word, and it fills in for one that you lack.")


def _clocks(view: SeatView, now: float) -> list[Text]:
    table, lines = view.table, []
    if table.ends_in is not None:
        lines.append(tr("⏳ The hand ends {when}.", when=countdown(table.ends_in, now)))
    if table.stalling:
        lines.append(tr("⏳ 3 minutes with no progress end the hand."))
    if view.stuck:
        lines.append(tr("-# You have said that you are stuck. Any edit takes it back."))
    if view.min_word > table.rules.min_word:
        lines.append(
            plural(
                "-# Your handicap: words of {count} letter or more.",
                "-# Your handicap: words of {count} letters or more.",
                view.min_word,
            )
        )
    return lines


def _race(view: SeatView) -> list[Text]:
    table = view.table
    if table.bunch_count is not None:
        bunch = plural("Bunch: {count} tile to draw", "Bunch: {count} tiles to draw", table.bunch_count)
    else:
        bunch = tr("Bunch: {size}", size=table.bunch) if table.bunch else NOTHING
    time = tr("Time so far: {time}", time=duration(table.played)) if table.rules.solo else NOTHING
    rivals = (_rival(rival) for rival in table.seats if rival.seat != view.seat)
    return [joined(" · ", (bunch, time)), joined(" · ", rivals)]


def _rival(rival: Rival) -> Text:
    """In words, as a bare number after a name reads as a score."""
    player, count = rival.who, rival.rack_size
    if rival.out:
        return tr("{player} has left", player=player) if rival.out == "left" else tr("{player} is out", player=player)
    if rival.stuck:
        return plural(
            "{player} has {count} tile to place (stuck)",
            "{player} has {count} tiles to place (stuck)",
            count,
            player=player,
        )
    return plural("{player} has {count} tile to place", "{player} has {count} tiles to place", count, player=player)


def grid_in_words(board: Board, locale: str) -> str:
    """The grid for a screen reader: each word with its place and its crossings, and no drawing or markup."""
    if not board.grid:
        return say(tr("Your grid is empty. The first word starts at M20, across."), locale, "plain")
    return _in_words(tuple(board.grid.items()), board.last, board.bad, board.islands, board.wilds, locale)


@lru_cache(maxsize=512)  # a rival's peel shows the same grid again
def _in_words(
    letters: tuple[tuple[Cell, str], ...],
    last: frozenset[Cell],
    bad: tuple[Run, ...],
    islands: frozenset[Cell],
    wilds: frozenset[Cell],
    locale: str,
) -> str:
    grid = dict(letters)
    words = [(run, run.cells) for run in runs(grid)]
    words_at = Counter(cell for _, cells in words for cell in cells)
    tiles = plural("{count} tile", "{count} tiles", len(grid))
    size = tr("{tiles}, {words}.", tiles=tiles, words=plural("{count} word", "{count} words", len(words)))
    lines = [say(size, locale, "plain")]
    for run, cells in words:
        free = ", ".join([grid[cell] for cell in cells if words_at[cell] == 1])
        lines.append(_word_line(run, free, run in bad, run.start in islands, not last.isdisjoint(cells), locale))
    lines += [
        say(tr("Loose tile {letter} at {cell}.", letter=letter, cell=cell_name(cell)), locale, "plain")
        for cell, letter in letters
        if cell not in words_at
    ]
    lines += [
        say(tr("The {letter} at {cell} is a wild.", letter=grid[cell], cell=cell_name(cell)), locale, "plain")
        for cell in sorted(wilds)
    ]
    return "\n".join(lines)


@lru_cache(maxsize=8192)  # every move describes the whole grid, and changes few of its words
def _word_line(run: Run, uncrossed: str, is_bad: bool, is_loose: bool, is_new: bool, locale: str) -> str:
    word, cell = run.word.title(), cell_name(run.start)  # screen readers spell out a word in capitals
    line = sentences(
        tr("{word}, {cell} across.", word=word, cell=cell)
        if run.across
        else tr("{word}, {cell} down.", word=word, cell=cell),
        tr("Uncrossed: {letters}.", letters=uncrossed) if uncrossed else None,
        tr("Not allowed.") if is_bad else None,
        tr("Not joined up.") if is_loose else None,
        tr("Just played.") if is_new else None,
    )
    return say(line, locale, "plain")
