"""Split: who is ready, and the deal."""

from dataclasses import replace

from engine.actions.deadlines import COUNTDOWN, WAIT_FOR_ABSENT
from engine.actions.draft import Draft
from engine.board.tiles import turned
from engine.phrases import listed, stand_in
from engine.replies import Refusal, Reply
from engine.rules import check_deal
from engine.state import events
from engine.state.table import Player, sides


def split(draft: Draft, person: int) -> Reply:
    draft.seated(person)
    table = draft.table
    if draft.live:
        raise Refusal("A hand is under way. The next can start when it ends.")
    if person in draft.busy:
        raise Refusal("You are in a hand at another table. Finish it, or `/leave` it, first.")
    if table.phase == "over":
        raise Refusal("This series is over.")
    if len(table.sides) < table.rules.preset.least_seats:
        if len(table.seated) > 1:
            raise Refusal("Everyone is on one team. Someone can switch with `/table team`, or add a computer.")
        return Reply(
            "You are alone at this table. Wait for a friend, add a computer, or play a solitaire.",
            False,
            show="solitaire",
        )
    asked_at = draft.now if table.asked_at is None else table.asked_at
    draft.set_player(person, ready=True)
    draft.set(asked_at=asked_at, active_at=draft.now)
    absent = [stand_in(player.id) for player in draft.table.seated if not player.ready]
    if absent and (draft.now < asked_at + WAIT_FOR_ABSENT or not _enough(draft)):
        later = " After a minute, Split again to start without them." if len(table.seated) - len(absent) > 1 else ""
        return Reply(f"You are ready. Waiting for {listed(absent)}.{later}")
    elsewhere = listed(stand_in(player.id) for player in table.seated if player.id in draft.busy)
    if not _enough(draft):
        raise Refusal(f"Waiting for {elsewhere} to finish a hand at another table.")
    _deal(draft)
    return Reply("Split!" + (f" Left out, being in another hand: {elsewhere}." if elsewhere else ""))


def deal_if_all_ready(draft: Draft) -> None:
    """For when the last one that the others were waiting for leaves."""
    table = draft.table
    waiting = table.asked_at is not None and table.phase in ("lobby", "between")
    if waiting and _enough(draft) and all(player.ready for player in table.seated):
        _deal(draft)


def _ready(draft: Draft) -> list[list[Player]]:
    return sides([player for player in draft.table.seated if player.ready and player.id not in draft.busy])


def _enough(draft: Draft) -> bool:
    return len(_ready(draft)) >= draft.table.rules.preset.least_seats


def _deal(draft: Draft) -> None:
    table, seats = draft.table, _ready(draft)
    rules = table.rules
    min_words = tuple(max(rules.min_word, *(player.handicap for player in side)) for side in seats)
    check_deal(rules, len(seats), max(min_words))
    tiles = list(table.stack)
    if not tiles:
        tiles = [turned(tile, draft.rng.choice(tile)) if len(tile) > 1 else tile for tile in rules.tile_set()]
        draft.rng.shuffle(tiles)
    deal = rules.deal_for(len(seats))
    racks = tuple(tuple(tiles[deal * number : deal * (number + 1)]) for number in range(len(seats)))
    rest = tuple(tiles[deal * len(seats) :])
    bunch, aside = ((), rest) if rules.preset.deals_all else (rest, ())
    seat_of = {player.id: number for number, side in enumerate(seats) for player in side}
    draft.set(
        players=tuple(replace(player, seat=seat_of.get(player.id), quit=False) for player in table.players),
        hand_number=table.hand_number + 1,
        asked_at=None,
    )
    # The countdown only keeps the caller from a head start on other people.
    countdown = COUNTDOWN if sum(not side[0].is_computer for side in seats) > 1 else 0.0
    levels = tuple(side[0].level for side in seats)
    starts = draft.now + countdown
    draft.record(
        events.Dealt(rules, draft.words.digest, racks, bunch, aside, min_words, levels, starts, bool(table.stack))
    )
    if not countdown:
        draft.record(events.Started())
