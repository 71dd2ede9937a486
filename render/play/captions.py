"""The words of a player's board."""

from collections.abc import Sequence

from engine.board.grid import cell_name, direction_name, pieces, runs
from engine.board.tiles import VOWELS
from engine.phrases import counted, duration, listed
from engine.views.public import Rival
from engine.views.scenes import Board
from engine.views.seat import SeatView
from render.tables.results import outcome, series_line
from render.text import clipped, countdown, named, plain

MESSAGE_LIMIT = 2000
_NOTES_LIMIT = 700


def rack_text(board: Board) -> str:
    if not board.rack:
        return "empty"
    if len(board.rack[0]) > 1:
        return " ".join(f"**{cube[0]}**({cube[1:].lower()})" for cube in board.rack)
    vowels = " ".join(tile for tile in board.rack if tile in VOWELS)
    consonants = " ".join(tile for tile in board.rack if tile not in VOWELS)
    return f"**{' · '.join(filter(None, (vowels, consonants)))}**"


def refusal_caption(view: SeatView, notes: Sequence[str], advice: Sequence[str] = ()) -> str:
    return clipped("\n".join([_notes(view, notes), f"Rack: {rack_text(view.board)}", *advice]), MESSAGE_LIMIT)


def caption(view: SeatView, notes: Sequence[str], now: float, advice: Sequence[str] = ()) -> str:
    """`now` is Unix time, for the countdowns. `notes` go above the rack, and `advice` below it."""
    table = view.table
    if table.result is not None:
        lines = [outcome(table.result), series_line(table)]
        if view.board.rack:
            lines.append(f"Rack: {rack_text(view.board)}")
        lines += advice
    else:
        lines = [
            *_vote(view, now),
            f"Rack: {rack_text(view.board)}",
            *_faults(view.board),
            *_prompt(view),
            *_stakes(view),
            *advice,
            *_clocks(view, now),
            *_race(view),
        ]
    body = named("\n".join(filter(None, lines)), table.players)
    return clipped(f"{_notes(view, notes)}\n{body}".strip(), MESSAGE_LIMIT)


def _notes(view: SeatView, notes: Sequence[str]) -> str:
    shown = [clipped(named(note, view.table.players), _NOTES_LIMIT) for note in notes]
    while len(shown) > 1 and sum(map(len, shown)) > _NOTES_LIMIT:
        del shown[0]
    return "\n".join(shown)


def _vote(view: SeatView, now: float) -> list[str]:
    ballot = view.table.ballot
    if ballot is None:
        return []
    ends = countdown(ballot.seconds_left, now)
    if ballot.caller == view.seat:
        return [f"🔍 The table is voting on your words. It ends {ends}."]
    ask = "Allow it?" if view.seat in ballot.voters else "The table is voting."
    words = clipped(listed(map(plain, ballot.words)), 300)
    return [f"🔍 {ballot.who} called Bananas with **{words}**. {ask} The vote ends {ends}."]


def _faults(board: Board) -> list[str]:
    faults = []
    if board.bad:
        faults.append(f"❌ Not allowed: {clipped(listed(run.word for run in board.bad), 300)}")
    if board.islands:
        faults.append(f"✂️ Your grid is in {len(pieces(board.grid))} pieces.")
    return faults


def _prompt(view: SeatView) -> list[str]:
    if view.out:
        return []
    if view.call_is_due:
        return [f"🍌 **{view.call.title()}!** Type `!` or press the button."]
    if not view.board.grid and view.table.rules.preset.cubes:
        cube = view.board.rack[0].lower()
        return [f"-# Each cube has five more faces: `turn {cube[0]} {cube[1]}` turns that {cube[0].upper()} over."]
    if not view.board.grid:
        return ["-# Type a word that your rack can make, and I place it. `u` undoes, and `help` has the rest."]
    return []


def _stakes(view: SeatView) -> list[str]:
    if view.out or view.board.grid or view.table.rules.check != "final":
        return []
    return ["-# Words are checked only at Bananas, where a wrong one can put you out of the hand."]


def _clocks(view: SeatView, now: float) -> list[str]:
    table, lines = view.table, []
    if table.ends_in is not None:
        lines.append(f"⏳ The hand ends {countdown(table.ends_in, now)}.")
    if table.stalling:
        lines.append("⏳ 3 minutes with no progress end the hand.")
    if view.stuck:
        lines.append("-# You have said that you are stuck. Any edit takes it back.")
    if view.min_word > table.rules.min_word:
        lines.append(f"-# Your handicap: words of {view.min_word} letters or more.")
    return lines


def _race(view: SeatView) -> list[str]:
    table = view.table
    bunch = f"{counted(int(table.bunch), 'tile')} to draw" if table.bunch.isdigit() else table.bunch
    own = [f"Bunch: {bunch}" if bunch else "", f"Time so far: {duration(table.played)}" if table.rules.solo else ""]
    rivals = [_rival(rival) for rival in table.seats if rival.seat != view.seat]
    return [" · ".join(filter(None, own)), " · ".join(rivals)]


def _rival(rival: Rival) -> str:
    """In words, as a bare number after a name reads as a score."""
    if rival.out:
        return f"{rival.who} {'has left' if rival.out == 'left' else 'is out'}"
    return f"{rival.who} has {counted(rival.rack_size, 'tile')} to place{' (stuck)' if rival.stuck else ''}"


def grid_in_words(board: Board) -> str:
    """The grid for a screen reader: each word with its place and its crossings, and no drawing."""
    if not board.grid:
        return "Your grid is empty. The first word starts at M20, across."
    words = runs(board.grid)
    crossed: dict[tuple[int, int], list[str]] = {}
    for run in words:
        for cell in run.cells:
            crossed.setdefault(cell, []).append(run.word)
    lines = [f"{counted(len(board.grid), 'tile')}, {counted(len(words), 'word')}."]
    for run in words:
        free = [board.grid[cell] for cell in run.cells if len(crossed[cell]) == 1]
        notes = [f"Uncrossed: {', '.join(free)}." if free else ""]
        notes += ["Not allowed." * (run in board.bad), "Not joined up." * (run.start in board.islands)]
        notes += ["Just played." * (not board.last.isdisjoint(run.cells))]
        # Title case, because screen readers spell out words in capitals.
        where = f"{run.word.title()}, {cell_name(run.start)} {direction_name(run.across)}."
        lines.append(" ".join(filter(None, (where, *notes))))
    lines += [
        f"Loose tile {letter} at {cell_name(cell)}." for cell, letter in board.grid.items() if cell not in crossed
    ]
    return "\n".join(lines)
