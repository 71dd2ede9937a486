"""Which finished hands may be looked at again, and by whom."""

from engine.daily import is_private
from engine.replies import Refusal
from engine.state.series import Result
from engine.state.table import Table
from engine.text import tr


def reviewable(table: Table, number: int, today: str, own_moves_of: int | None = None) -> Result:
    """The result of a hand whose moves may be shown, or a Refusal. A player's own moves give nothing away to them."""
    result = next((result for result in table.results if result.number == number), None)
    if result is None or result.recorded_by is not None:
        raise Refusal(tr("That hand was not played to its end here."))
    if is_private(result.rules, today) and all(line.person != own_moves_of for line in result.lines):
        raise Refusal(tr("A daily's solutions stay private until its day is over, at midnight UTC."))
    return result


def unfinished_seat(result: Result, person: int) -> int:
    """The seat of a player who asks how they could have gone out, or a Refusal."""
    line = next((line for line in result.lines if line.person == person), None)
    if line is None:
        raise Refusal(tr("You were not in that hand."))
    if line.won and result.how == "bananas":
        raise Refusal(tr("You did go out!"))
    return line.seat
