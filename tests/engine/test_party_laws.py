"""Random Party hands, with teams, leavers, Rotten Bananas and restarts, in which half of the bunch is party tiles."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from data.tables.codec import decode, encode
from engine import commands
from engine.board.grid import cell_name
from engine.board.tiles import WILD, faces
from engine.moves import Call
from engine.state import events
from engine.state.fold import fold
from engine.state.powers import PARTY_TILES, POWERS
from engine.value import replace
from engine.views.news import news
from engine.views.seat import seat_view
from tests.engine.test_properties import random_text
from tests.support.alphabets import tile_set
from tests.support.game import Game

SEEDS = range(20)
LETTERS = 40


class AnyLetters:
    """Nearly every run is a word, so that random play peels often and sometimes goes rotten."""

    def __contains__(self, word):
        return not word.startswith("T")


def dealt(rng):
    teams = rng.choice([None, None, 2])
    game = Game(rng.randint(3, 6), "party", seed=rng.random(), teams=teams, check=rng.choice(["live", "final"]), deal=4)
    game.words = replace(game.words, words=AnyLetters())
    tiles = list(tile_set(LETTERS))
    rng.shuffle(tiles)
    on_racks = 4 * len(game.table.sides)
    bunch = [*tiles[on_racks:], *PARTY_TILES]
    rng.shuffle(bunch)
    game.table = replace(game.table, stack=(*tiles[:on_racks], *bunch))
    return game.start()


def random_command(rng, game):
    person = rng.choice(game.table.racing).id
    view, luck = game.view(person), rng.random()
    if game.public.ballot and luck < 0.3:
        return commands.Vote(person, rng.random() < 0.1, 1, game.public.ballot.caller)
    if luck < 0.45:
        tiles = "".join(tile[0] for tile in (*view.board.rack, *view.tiles.values())).replace(WILD, "Z")
        return commands.Play(person, f"clear all, +{tiles} {cell_name((5, 5))}, !" if view.tiles else f"+{tiles} f6, !")
    if luck < 0.6:
        return commands.Play(person, rng.choice(["u", "u", "u", "redo", "y"]), after=game.replies.get(person))
    if luck < 0.7:
        return commands.Play(person, str(rng.randint(1, len(game.hand.seats))))
    if luck < 0.97:
        return commands.Play(person, random_text(rng, view))
    return commands.Leave(person) if luck < 0.985 else commands.Play(person, (Call("stuck"),))


@cache
def played(seed):
    """The finished game, and each step of it: the tables before and after, its events, and the time."""
    rng, steps = Random(seed), []
    game = dealt(rng)
    for _ in range(60):
        for step in (lambda: game.do(random_command(rng, game)), lambda: game.wait(rng.choice([0, 1, 4, 7]))):
            if game.table.phase == "playing":
                before, told = game.table, len(game.history)
                step()
                steps.append((before, game.table, [stamped.event for stamped in game.history[told:]], game.now))
    return game.wait(3600), steps


def owned(seat):
    return [*seat.rack, *seat.grid.values()]


def test_the_hands_meet_every_case_that_the_laws_are_about():
    met = set()
    for game, steps in map(played, SEEDS):
        met |= {deed.used.power for deed in game.hand.party.story if deed.used.victim is not None}
        met |= {"destroyed" for deed in game.hand.party.story if deed.used.destroys and deed.used.fallen}
        met |= {"teams"} if game.table.rules.teams and game.hand.party.story else set()
        for before, _, happened, _ in steps:
            met |= {type(event) for event in happened if before.hand.party.effects or before.hand.party.drawn}
    aimed = {name for name, power in POWERS.items() if power.aimed}
    assert met >= {*aimed, "destroyed", "teams", events.Left, events.Rotten, events.Called, events.WoreOff}


@pytest.mark.parametrize("seed", SEEDS)
def test_no_tile_is_lost_or_made_and_no_seat_is_left_with_none(seed):
    for _, table, _, _ in played(seed)[1]:
        hand, party = table.hand, table.hand.party
        held = [tile for number in hand.playing for tile in owned(hand.seats[number])]
        powers = [*(one.power for one in party.drawn), *(deed.used.power for deed in party.story)]
        found = Counter(tile if tile in POWERS else faces(tile) for tile in (*held, *hand.bunch, *hand.aside, *powers))
        assert found.pop(WILD, 0) == sum(deed.used.power == "wild" for deed in party.story)
        assert Counter({tile: found[tile] for tile in found if tile not in POWERS}) == Counter(tile_set(LETTERS))
        assert found <= Counter((*tile_set(LETTERS), *PARTY_TILES))
        assert all(owned(seat) and seat.remaining >= 0 for seat in hand.seats)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_restart_in_mid_effect_finds_the_same_hand(seed):
    game, steps = played(seed)
    stored = [decode(*encode(stamped)) for stamped in game.history]
    for _, table, _, _ in [step for step in steps if step[1].hand.party.effects or step[1].hand.party.drawn][::12]:
        assert fold(stored[: table.hand.seq + 1]) == table.hand


@pytest.mark.parametrize("seed", SEEDS)
def test_every_hand_ends_and_no_choice_or_effect_outstays_its_time(seed):
    game, steps = played(seed)
    assert game.hand.ending
    for _, table, _, now in steps:
        party = table.hand.party
        waiting = [*party.effects, *(() if table.hand.claims else party.drawn)]
        assert table.hand.ending or all(one.until is None or now < one.until <= now + 60 for one in waiting)


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_touches_a_shielded_seat_or_moves_a_frozen_one(seed):
    for before, _, happened, now in played(seed)[1]:
        party = before.hand.party
        for event in happened:
            if isinstance(event, events.Used) and party.stopping(event.victim, "powers"):
                assert event == events.Used(event.seat, event.power, event.victim, blocked=True)
            if isinstance(event, events.Laid | events.Dumped | events.Peeled | events.Called):
                assert not party.frozen_for(event.seat, now)


@pytest.mark.parametrize("seed", SEEDS)
def test_after_a_bomb_undo_can_go_back_only_to_the_empty_grid(seed):
    for _, table, _, _ in played(seed)[1]:
        for victim in (deed.used.victim for deed in table.hand.party.story if deed.used.destroys):
            layout = table.hand.seats[victim].layout
            for step in reversed(table.hand.seats[victim].undo):
                layout = step.within(layout)[0].apply(layout)
            assert not layout.grid


def disguised(tiles):
    return tuple("Q" for _ in tiles)


@pytest.mark.parametrize("seed", SEEDS)
def test_what_a_seat_sees_of_a_power_does_not_depend_on_anyone_elses_letters(seed):
    game, steps = played(seed)
    for _, table, happened, now in steps:
        for used in (event for event in happened if isinstance(event, events.Used)):
            other = replace(used, taken=disguised(used.taken), given=disguised(used.given))
            for player in (player for player in table.racing if player.seat not in (used.seat, used.victim)):
                hand, party = table.hand, table.hand.party
                seats = tuple(
                    seat if number == player.seat else replace(seat, rack=disguised(seat.rack), new=())
                    for number, seat in enumerate(hand.seats)
                )
                story = tuple(deed._replace(used=other) if deed.used is used else deed for deed in party.story)
                twin = replace(table, hand=replace(hand, seats=seats, party=replace(party, story=story)))
                assert seat_view(twin, player.id, game.words, now) == seat_view(table, player.id, game.words, now)
                assert news(twin, other, player.seat) == news(table, used, player.seat)
