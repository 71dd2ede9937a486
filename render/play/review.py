"""A review's sheets: the race, each moment, and each moment's answer. Discord and the touch board show the same."""

from collections.abc import Sequence

from engine.board.alphabet import Alphabet
from engine.board.changes import Layout
from engine.board.grid import Cell, Run, cell_name, letters, wild_cells
from engine.board.tiles import in_order
from engine.placement.naming import tile_named
from engine.placement.wilds import stand_for
from engine.review.moments import HandReview, Moment
from engine.review.steps import ReviewStep
from engine.review.timeline import Track
from engine.state.powers import POWERS
from engine.text import (
    NOTHING,
    Text,
    arranged,
    duration,
    in_lines,
    in_tenths,
    in_words,
    joined,
    listed,
    plural,
    sentences,
    tr,
)
from engine.value import Value, replace
from engine.views.scenes import Board
from render.play.captions import rack_text

_MOST_MEANINGS = 3
_NO_ENDING = {
    "won": tr("You went out. Well played!"),
    "ready": tr("At the end, your grid was ready as it stood."),
    "hopeless": tr("At the end, I see no way to place more of your tiles in everyday words either."),
    "unseen": tr("You were out of that hand before the tiles were turned over."),
    "unknown": tr("That hand's word list has since been replaced or removed, so I cannot say what it allowed."),
}


class ReviewSheet(Value):
    """One step of a review. It shows its `board`, or else the race."""

    title: Text
    lines: Sequence[Text]
    buttons: Sequence[tuple[Text, ReviewStep]]  # the first is the usual one
    board: Board | None = None


def sheet(review: HandReview, step: ReviewStep, meanings: Sequence[Text], solved: bool) -> ReviewSheet:
    if step.moment is None:
        return _overview(review, step)
    moment, back = review.moments[step.moment], (tr("Back to the review"), ReviewStep(step.table, step.hand))
    title = _title(moment, step.moment)
    if step.show == "answer":
        following = _buttons(review, step)[step.moment + 1 :][:1]
        board = _board(moment.way.after, review.alphabet, moment.way.changed)
        return ReviewSheet(title, _answer(moment, meanings, solved), [*following, back], board)
    board = _board(moment.position.layout, review.alphabet)
    lines = [_what_happened(moment), task(moment), tr("Rack: {tiles}", tiles=rack_text(board))]
    buttons = [(tr("Try it"), replace(step, show="try")), (tr("Show the answer"), replace(step, show="answer")), back]
    return ReviewSheet(title, lines, buttons, board)


def _title(moment: Moment, index: int) -> Text:
    return tr("The ending") if moment.kind == "ending" else tr("Moment {number}", number=index + 1)


def _overview(review: HandReview, step: ReviewStep) -> ReviewSheet:
    lines = [
        arranged("**{title}** · {what}", title=_title(moment, index), what=_what_happened(moment))
        for index, moment in enumerate(review.moments)
    ]
    if lines:
        lines.insert(0, tr("Words are easier to see afterwards! I used only your own tiles, as you had them then."))
    elif review.no_ending not in ("unknown", "unseen"):
        lines.append(tr("I found no everyday move that you missed for long."))
    if review.no_ending:
        lines.append(_NO_ENDING[review.no_ending])
    if hits := review.tracks[review.seat].hits:
        powers = (tr("{power} at {time}", power=POWERS[power].name, time=duration(at)) for at, power in hits)
        lines.append(tr("Used on you: {powers}.", powers=listed(powers)))
    if pace := review.tracks[review.seat].seconds_a_tile:
        lines.append(tr("Your seconds a tile: {pace}.", pace=in_tenths(pace)))
    return ReviewSheet(tr("Your review"), lines, _buttons(review, step))


def _buttons(review: HandReview, step: ReviewStep) -> list[tuple[Text, ReviewStep]]:
    return [(_title(one, index), ReviewStep(step.table, step.hand, index)) for index, one in enumerate(review.moments)]


def _board(layout: Layout, alphabet: Alphabet, changed: frozenset[Cell] = frozenset()) -> Board:
    rack = in_order(layout.rack, alphabet.letters)
    return Board(letters(layout.grid), rack, last=changed, wilds=wild_cells(layout.grid), vowels=alphabet.vowels)


def _what_happened(moment: Moment) -> Text:
    span = in_words(moment.seconds)
    if moment.kind == "stall":
        return tr("From {time}, you were looking for {span}.", time=duration(moment.since), span=span)
    looked = tr("You had been looking for {span}.", span=span) if moment.seconds >= 2 else NOTHING
    if moment.kind == "dump":
        dumped = tr("At {time} you dumped {letter}.", time=duration(moment.until), letter=tile_named(moment.goal.using))
        return sentences(dumped, looked)
    if moment.way.after.rack:
        return sentences(tr("I see no way out in everyday words, but there was a way to place more."), looked)
    return sentences(tr("There was a way to use all your tiles."), looked)


def task(moment: Moment) -> Text:
    """What Try it asks for."""
    if moment.kind == "dump":
        return tr("Can you work {letter} into your crossword?", letter=tile_named(moment.goal.using))
    if moment.kind == "stall":
        return tr("Can you get more of your tiles into one crossword?")
    if spare := len(moment.way.after.rack):
        return plural(
            "Can you get all but {count} tile into one crossword?",
            "Can you get all but {count} tiles into one crossword?",
            spare,
        )
    return tr("Can you get all your tiles into one crossword?")


def _answer(moment: Moment, meanings: Sequence[Text], solved: bool) -> list[Text]:
    way = moment.way
    words = way.words
    if not words:
        move = tr("💡 I would take back the tiles that spoil the grid.")
    elif len(words) == 1:
        move = _one_word(words[0])
    else:
        move = tr("💡 I would lay **{words}**.", words=listed(run.word for run in words))
    moved = plural("That moves {count} tile.", "That moves {count} tiles.", way.moved) if way.moved else NOTHING
    wilds = stand_for(way.after.grid[cell] for cell in sorted(way.changed))
    lines = [
        tr("✅ **You found a way!**") if solved else NOTHING,
        sentences(move, wilds, moved),
        *meanings,
    ]
    return list(filter(None, lines))


def to_define(moment: Moment) -> list[str]:
    """The words whose meanings go with an answer."""
    return sorted(dict.fromkeys(run.word for run in moment.way.words), key=len, reverse=True)[:_MOST_MEANINGS]


def _one_word(run: Run) -> Text:
    if run.across:
        return tr("💡 I would lay **{word}** across from {cell}.", word=run.word, cell=cell_name(run.start))
    return tr("💡 I would lay **{word}** down from {cell}.", word=run.word, cell=cell_name(run.start))


def race_in_words(review: HandReview, names: Sequence[Text]) -> Text:
    """All that the picture of the race shows."""
    length = max(track.until for track in review.tracks)
    times = [length * quarter / 4 for quarter in range(5)]
    rows = {number: _track(name, review.tracks[number], times) for number, name in enumerate(names)}
    stalls = listed(tr("{start} to {end}", start=duration(a), end=duration(b)) for a, b in review.stalls if b - a >= 1)
    return in_lines(
        tr("Tiles left to place at {times}:", times=listed(map(duration, times))),
        rows.pop(review.seat),
        *rows.values(),
        stalls and tr("Your longest stalls: {stalls}.", stalls=stalls),
    )


def _track(name: Text, track: Track, times: Sequence[float]) -> Text:
    return tr(
        "{player}: {tiles}, with {peels} and {dumps}.",
        player=name,
        tiles=joined(", ", (track.left_at(at) for at in times)),
        peels=plural("{count} peel", "{count} peels", len(track.peels)),
        dumps=plural("{count} dump", "{count} dumps", len(track.dumps)),
    )
