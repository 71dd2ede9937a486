"""The one way into the rules: a table and a command go in, and a new table, its events and a reply come out.

`decide` is pure. The time, the randomness and the word list are passed to it, and it changes nothing that it is given,
so the caller can save the outcome before anyone sees it, or throw it away.
"""

from collections.abc import Container
from random import Random

from engine import commands
from engine.actions.draft import Draft
from engine.actions.play import allowance, inspection, party, play
from engine.actions.records import confirming, recording
from engine.actions.tables import deadlines, deal, endings, guests, heats, hosting, seats
from engine.board.words import WordList
from engine.replies import Refusal, Reply
from engine.state.events import Interrupted, Stamped
from engine.state.table import Table
from engine.text import tr
from engine.value import Value


class Decision(Value):
    """What came of a command. A refusal is a decision too, with a reply that is not `ok`."""

    table: Table  # the very same object if nothing changed
    events: tuple[Stamped, ...]
    reply: Reply


def decide(
    table: Table,
    command: commands.Command,
    now: float,
    rng: Random,
    words: WordList,
    busy: Container[int] = (),
    spent: allowance.Spent | None = None,
) -> Decision:
    """What a command does to a table.

    `busy` holds the people who are in a live hand elsewhere, and `spent` is what each seat has stored in this one.
    """
    draft = Draft(table, now, rng, words, busy)
    try:
        reply = _obey(draft, command)
        allowance.check(draft.events, spent or {})
        # Forgetting is done in SQL to the tables that are not in memory, so it must do no more to those that are.
        if isinstance(command, commands.Tick) or not (draft.table is table or isinstance(command, commands.Forget)):
            _follow_up(draft, command)
    except Refusal as refusal:
        return Decision(table, (), refusal.reply)
    return Decision(draft.table, tuple(draft.events), reply)


def _obey(draft: Draft, command: commands.Command) -> Reply:
    if draft.table.closed and not isinstance(command, commands.SecondWord | commands.Rename | commands.Forget):
        raise Refusal(tr("That table has closed. `/new` opens another."))
    heats.check_command(draft.table, command)
    match command:
        case commands.DealHeat():
            return deal.deal_heat(draft)
        case commands.Play():
            return play.play(draft, command)
        case commands.Split() | commands.Ready():
            return deal.split(draft, command)
        case commands.Remove() | commands.RemoveComputers() | commands.Close():
            return hosting.request(draft, command)
        case commands.SeatGuest():
            return guests.seat_guest(draft, command)
        case commands.GiveHints():
            return guests.give_hints(draft, command)
        case commands.Rename():
            return recording.rename(draft, command)
        case commands.Vote():
            return inspection.vote(draft, command)
        case commands.Record():
            return recording.record(draft, command)
        case commands.Confirm() | commands.Dispute() | commands.TakeBack():
            return confirming.second_word(draft, command)
        case commands.Forget():
            return recording.forget(draft, command)
        case commands.Abandon():
            endings.abandon(draft)
            return Reply()
        case commands.CatchUp():
            draft.record(Interrupted(command.seconds))
            return Reply()
        case commands.Tick():
            deadlines.tick(draft)
            return Reply()
        case _:
            return seats.change_seats(draft, command)


def _follow_up(draft: Draft, command: commands.Command) -> None:
    """What may follow from any change: a verdict, the end of the hand or the series, or the next deal."""
    inspection.judge(draft)
    if draft.live:
        endings.end_if_decided(draft)
    if draft.live and draft.hand.rules.preset.party:
        party.settle(draft)
    seats.crown(draft)
    heats.close_if_played(draft)
    if isinstance(command, commands.Leave | commands.Remove):
        hosting.close_if_agreed(draft)
        deal.deal_if_all_ready(draft)
    elif isinstance(command, commands.Join):
        deal.deal_in(draft, command.person)
