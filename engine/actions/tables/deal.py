"""Split: who is ready, and the deal."""

from math import ceil

from engine.actions.draft import Draft
from engine.actions.tables.deadlines import COUNTDOWN, WAIT_FOR_ABSENT
from engine.board.tiles import is_cube, turned
from engine.commands import Ready, Split
from engine.replies import Refusal, Reply
from engine.rules import check_deal
from engine.state import events
from engine.state.powers import PARTY_TILES
from engine.state.table import Player, Table, rules_for, sides
from engine.text import Text, listed, plural, sentences, stand_in, tr, worded
from engine.value import replace


def split(draft: Draft, command: Split | Ready) -> Reply:
    """Marks the sender ready, and deals if everyone is, or if they may now start without those who are not."""
    person = command.person
    player, table = draft.seated(person), draft.table
    if draft.live and (draft.hand.started or table.seat_of(person) is not None):
        raise Refusal(tr("A hand is under way. The next can start when it ends."))
    if person in draft.busy:
        raise Refusal(tr("You are in another hand, or a solitaire. Finish it, or `/leave` it, first."))
    if draft.live:
        draft.set_player(person, ready=True)
        deal_in(draft, person)
        return Reply(tr("Just in time: you are dealt in."))
    if table.phase == "over":
        raise Refusal(tr("This series is over."))
    if is_alone(table, person):
        raise Refusal(tr("You are alone at this table. Wait for a friend, add a computer, or play a solitaire."))
    if len(table.sides) < table.rules.preset.least_seats:
        raise Refusal(tr("Everyone is on one team. Someone can switch with `/table team`, or add a computer."))
    asked_at = draft.now if table.asked_at is None else table.asked_at
    draft.set_player(person, ready=True, called_split=True)
    draft.set(asked_at=asked_at)
    draft.touch()
    absent = listed(_absence(draft, other) for other in _absent(draft))
    wait = asked_at + WAIT_FOR_ABSENT - draft.now
    insists = isinstance(command, Split) and player.called_split and wait <= 0
    if absent and not (insists and _enough(draft)):
        waiting = tr("You are ready. Waiting for {players}.", players=absent)
        return Reply(sentences(waiting, _when_to_start_without(wait) if _enough(draft) else None))
    _deal(draft)
    return Reply(tr("Split! Starting without {players}.", players=absent) if absent else tr("Split!"))


def is_alone(table: Table, person: int) -> bool:
    """Whether the table's next hand needs a rival for them, and nobody else is seated."""
    needs_a_rival = table.phase in ("lobby", "between") and not table.rules.solo and not table.heat
    return needs_a_rival and [player.id for player in table.seated] == [person]


def _when_to_start_without(wait: float) -> Text:
    if wait <= 0:
        return worded(tr("Now you can start without them: say `split` again."), tr("Now you can start without them."))
    return worded(
        plural(
            "In {count} second you can start without them: say `split` again.",
            "In {count} seconds you can start without them: say `split` again.",
            ceil(wait),
        ),
        plural(
            "In {count} second you can start without them.",
            "In {count} seconds you can start without them.",
            ceil(wait),
        ),
    )


def deal_heat(draft: Draft) -> Reply:
    if draft.table.hand_number or not _enough(draft):
        raise Refusal(tr("Too few of this table's players are free."))
    _deal(draft)
    return Reply()


def deal_if_all_ready(draft: Draft) -> None:
    """For when the last one that the others were waiting for leaves."""
    waiting = draft.table.asked_at is not None and draft.table.phase in ("lobby", "between")
    if waiting and _enough(draft) and not _absent(draft):
        _deal(draft)


def deal_in(draft: Draft, person: int) -> None:
    """Deals the hand again for someone who has come in its countdown. Nobody has seen a tile yet."""
    if draft.live and not draft.hand.started and person not in draft.busy and _enough(draft):
        _deal(draft)


def _is_present(draft: Draft, player: Player) -> bool:
    return player.ready and player.id not in draft.busy


def _absent(draft: Draft) -> list[Player]:
    return [player for player in draft.table.seated if not _is_present(draft, player)]


def _absence(draft: Draft, player: Player) -> Text:
    name = stand_in(player.id)
    return tr("{player} (in another hand)", player=name) if player.id in draft.busy else name


def _ready(draft: Draft) -> list[list[Player]]:
    return sides([player for player in draft.table.seated if _is_present(draft, player)])


def _enough(draft: Draft) -> bool:
    return len(_ready(draft)) >= draft.table.rules.preset.least_seats


def _deal(draft: Draft) -> None:
    table, seats = draft.table, _ready(draft)
    rules = rules_for(table.rules, seats)
    min_words = tuple(max(rules.min_word, *(player.handicap for player in side)) for side in seats)
    check_deal(rules, len(seats), max(min_words))
    tiles = list(table.stack)
    if not tiles:
        tile_set = rules.tile_set(draft.words.alphabet)
        tiles = [turned(tile, draft.rng.choice(tile)) if is_cube(tile) else tile for tile in tile_set]
        draft.rng.shuffle(tiles)
    deal = rules.deal_for(len(seats))
    racks = tuple(tuple(tiles[deal * number : deal * (number + 1)]) for number in range(len(seats)))
    rest = tuple(tiles[deal * len(seats) :])
    if rules.preset.party and not table.stack:
        rest += PARTY_TILES  # every draw is at random, so that mixes them in
    bunch, aside = ((), rest) if rules.preset.deals_all else (rest, ())
    seat_of = {player.id: number for number, side in enumerate(seats) for player in side}
    draft.set(
        players=tuple(
            replace(player, seat=seat_of.get(player.id), quit=False, excused=False) for player in table.players
        ),
        hand_number=table.hand_number + (0 if draft.live else 1),
        asked_at=None,
    )
    # The countdown only keeps the caller from a head start on other people.
    countdown = COUNTDOWN if sum(not side[0].is_computer for side in seats) > 1 else 0.0
    levels = tuple(side[0].level for side in seats)
    starts = draft.hand.starts if draft.live else draft.now + countdown
    draft.record(
        events.Dealt(rules, draft.words.digest, racks, bunch, aside, min_words, levels, starts, bool(table.stack))
    )
    if not countdown:
        draft.record(events.Started())
