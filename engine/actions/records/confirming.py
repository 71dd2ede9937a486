"""What people may say of a recorded hand: confirm it, dispute it, or take it back.

One rule runs through it: a hand counts only on the word of someone who gains nothing by it, which is a person who lost
it or a moderator. Nor can someone who lost it make it vanish: they can dispute it, and a moderator who did not
win it then rules.
"""

from engine.actions.draft import Draft
from engine.commands import Confirm, Dispute, SecondWord, TakeBack
from engine.replies import Refusal, Reply
from engine.state.names import is_guest
from engine.state.series import Result, Status
from engine.state.table import Table
from engine.text import stand_in, tr
from engine.value import replace

TO_MEND_A_SLIP = 3600.0  # seconds for which whoever entered a hand can take it back, though it counts


def can_vouch(result: Result, person: int, moderator: bool) -> bool:
    """Whether that person's word is enough for the hand to count. A solitaire beats nobody, so needs none.

    Nor does a hand that only guests lost, as it is unranked and they cannot speak. A guest who won may be the recorder
    over again, so then it takes another loser if there is one.
    """
    losers = {loser for loser in result.losers if not is_guest(loser)}
    if any(map(is_guest, result.winners)):
        losers.discard(result.recorded_by or 0)
    return moderator or person in losers or not losers


def recorded_hand(table: Table, number: int) -> Result:
    for result in table.results:
        if result.number == number and result.recorded_by is not None:
            return result
    raise Refusal(tr("That hand has been taken back already."))


def second_word(draft: Draft, command: SecondWord) -> Reply:
    result = recorded_hand(draft.table, command.hand)
    match command:
        case Confirm():
            return _confirm(draft, result, command)
        case Dispute():
            return _dispute(draft, result, command)
        case TakeBack():
            return _take_back(draft, result, command)


def _confirm(draft: Draft, result: Result, command: Confirm) -> Reply:
    if result.status == "disputed":
        if not command.moderator:
            raise Refusal(tr("That hand is disputed, so it takes a moderator to confirm it."))
        if command.person in result.winners:
            raise Refusal(tr("You won that hand, so it takes another moderator to rule that it stands."))
        _set_status(draft, result, "upheld")
    elif result.status == "unconfirmed":
        if not can_vouch(result, command.person, command.moderator):
            if command.person in result.losers:
                raise Refusal(tr("You entered a guest's win, so it takes another who lost, or a moderator."))
            raise Refusal(tr("It takes someone who lost that hand, or a moderator, to confirm it."))
        _set_status(draft, result, "agreed")
    return Reply()


def _dispute(draft: Draft, result: Result, command: Dispute) -> Reply:
    table = draft.table
    if all(line.person != command.person for line in result.lines):
        raise Refusal(tr("Only those who are named in a hand can dispute it."))
    if result.status == "upheld":
        raise Refusal(tr("A moderator has ruled that this hand stands."))
    if result.status != "disputed":
        if table.champions and result in table.scored:
            # Closed, or the next hand that anyone records would be taken for its decider.
            draft.set(champions=(), closed=True)
        _set_status(draft, result, "disputed")
    return Reply()


def _take_back(draft: Draft, result: Result, command: TakeBack) -> Reply:
    table = draft.table
    assert result.recorded_by is not None
    if not command.moderator:
        if command.person != result.recorded_by:
            raise Refusal(
                tr(
                    "Only {player}, who entered it, or a moderator can take it back.",
                    player=stand_in(result.recorded_by),
                )
            )
        is_a_slip = result.status == "agreed" and command.age <= TO_MEND_A_SLIP
        if not (is_a_slip or result.status == "unconfirmed" or command.person in result.winners):
            raise Refusal(
                tr("It takes a moderator to take that hand back now. Anyone who is named in it can dispute it.")
            )
    if draft.live:
        raise Refusal(tr("A hand is under way here. Take this one back when it is over."))
    results = tuple(other for other in table.results if other is not result)
    only_for_this_record = not results and not any(player.ready for player in table.people)
    stands = table.champions if result not in table.scored else ()
    was_decisive = (table.champions or result.status == "disputed") and not stands
    closed = only_for_this_record or (table.closed and not (command.reopen and was_decisive))
    draft.set(results=results, champions=stands, closed=closed)
    draft.touch()
    return Reply()


def _set_status(draft: Draft, result: Result, status: Status) -> None:
    draft.set(results=tuple(replace(one, status=status) if one is result else one for one in draft.table.results))
