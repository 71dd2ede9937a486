"""The ways a hand ends, and the result that it leaves."""

from engine.actions.draft import Draft
from engine.board.grid import letters, pieces, runs
from engine.board.survey import Survey
from engine.board.words import Lexicon
from engine.state.events import Ended, How
from engine.state.hand import Hand
from engine.state.series import Line, Result
from engine.value import replace


def progress(found: Survey, lexicon: Lexicon) -> tuple[int, int]:
    """The most tiles in one connected group with none in a bad word, and the length of the longest good word."""
    grid, longest, unsound = found.tiles, 0, []
    for run in found.runs:
        if run.word in lexicon:
            longest = max(longest, len(run.word))
        else:
            unsound += run.cells
    largest = max(map(len, pieces(grid.keys() - unsound)), default=0) if unsound else len(grid) - len(found.islands)
    return largest if largest > 1 and longest else 0, longest


def end_if_decided(draft: Draft) -> None:
    """Ends a hand that has nobody left to race, or nobody who can go on."""
    hand = draft.hand
    playing = hand.playing
    someone_is_out = len(playing) < len(hand.seats)
    if not playing:
        end(draft, "void", None)
    elif someone_is_out and (len(playing) == 1 or _only_computers_are_left(hand)):
        end(draft, "last" if any(seat.out == "rotten" for seat in hand.seats) else "forfeit", _nearest_to_out(hand))
    elif not hand.claims and all(hand.seats[number].stuck for number in playing):
        stalemate(draft)


def _only_computers_are_left(hand: Hand) -> bool:
    people = [seat for seat in hand.seats if not seat.is_computer]
    return bool(people) and all(seat.out for seat in people)


def stalemate(draft: Draft) -> None:
    if any(draft.hand.seats[number].longest for number in draft.hand.playing):
        end(draft, "stalemate", _nearest_to_out(draft.hand))
    else:
        end(draft, "void", None)


def _nearest_to_out(hand: Hand) -> int:
    def standing(number: int) -> tuple[int, int, int]:
        seat = hand.seats[number]
        return seat.remaining, -seat.longest, seat.best_seq

    return min(hand.playing, key=standing)


def end(draft: Draft, how: How, winner: int | None) -> None:
    went_out = winner if how == "bananas" else None
    remaining = tuple(0 if number == went_out else seat.remaining for number, seat in enumerate(draft.hand.seats))
    draft.record(Ended(how, winner, remaining))
    hand, table = draft.hand, draft.table
    lines = []
    for player in table.players:
        if player.seat is not None:
            seat = hand.seats[player.seat]
            lines.append(
                Line(
                    player.id,
                    player.seat,
                    won=player.seat == winner and not player.quit,
                    out=seat.out or ("left" if player.quit else ""),
                    remaining=remaining[player.seat],
                    level=player.level,
                    dumps=seat.dumps,
                    words=len(runs(letters(seat.grid))),
                    assisted=seat.assisted,
                    excused=player.excused,
                )
            )
    seconds = None if hand.rules.solo and how != "bananas" else round(max(0.0, draft.now - hand.starts), 1)
    held = 0 if winner is None else len(hand.seats[winner].rack) + len(hand.seats[winner].grid)
    _keep_result(draft, how, seconds, lines, held)


def abandon(draft: Draft) -> None:
    """Voids a hand of which nothing is known but who sat where."""
    lines = [Line(one.id, one.seat, level=one.level) for one in draft.table.players if one.seat is not None]
    _keep_result(draft, "void", None, lines)


def _keep_result(draft: Draft, how: How, seconds: float | None, lines: list[Line], winners_tiles: int = 0) -> None:
    table = draft.table
    rules = table.hand.rules if table.hand else table.rules
    result = Result(table.hand_number, rules, how, seconds, tuple(sorted(lines, key=lambda line: line.seat)))
    players = tuple(replace(player.unready(), closing=False, removing=()) for player in table.players)
    draft.set(results=(*table.results, result.given_winners_tiles(winners_tiles)), players=players)
    draft.touch()
