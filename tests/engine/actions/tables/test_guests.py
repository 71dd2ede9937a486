"""A guest may be the host over again, so has no say that a member has."""

import pytest

from engine.actions.tables.guests import find_guest
from engine.commands import Close, GiveHints, Join, Leave, Remove, SeatGuest, Split, Vote
from engine.value import replace
from tests.support.game import Game


def bring(game, *names):
    for name in names:
        assert game.do(SeatGuest(1, name)).ok
    return [find_guest(game.table, name).id for name in names]


def test_only_the_host_seats_a_guest_or_gives_hints():
    game = Game()
    assert "Only the table's host" in game.do(SeatGuest(2, "Gran")).text
    assert "Only the table's host" in game.do(GiveHints(2, 2)).text
    (gran,) = bring(game, "Gran")
    assert "Only the table's host" in game.do(SeatGuest(gran, "Tim")).text
    assert "only at the table that they were invited to" in Game().do(Join(gran, "Gran")).text


@pytest.mark.parametrize("name", ["P2", " p 2 ", "Ｐ２", "P\u200b2!", "<@2>", "", "\u202e", "x" * 21])
def test_a_guest_cannot_have_a_members_name_or_none(name):
    game = Game()
    assert not game.do(SeatGuest(1, name)).ok
    assert len(game.table.players) == 2


@pytest.mark.parametrize("options", [{"touch": False}, {"variant": "duel"}])
def test_a_guest_needs_the_touch_board_and_a_seat(options):
    assert not Game(**options).do(SeatGuest(1, "Gran")).ok


def test_a_guest_is_never_host_and_the_table_closes_with_its_last_member():
    game = Game(1)
    bring(game, "Gran")
    game.do(Join(2, "P2"))
    game.do(Leave(1))
    assert game.table.host.id == 2
    game.do(Leave(2))
    assert game.table.closed


def test_a_guest_is_not_dealt_in_until_ready_and_that_hand_is_ranked():
    game = Game()
    (gran,) = bring(game, "Gran")
    assert "Waiting for Gran (guest)" in game.do(Split(1)).text
    game.wait(61).do(Split(1))
    assert game.table.seat_of(gran) is None
    assert game.hand.rules.why_unranked(2) is None


def test_the_host_can_remove_a_guest_in_mid_hand_and_a_rival_cannot():
    game = Game()
    (gran,) = bring(game, "Gran")
    game.start()
    assert not game.do(Remove(2, gran)).ok
    assert game.do(Remove(1, gran)).text == "Removed Gran (guest)."


def test_closing_does_not_wait_for_a_guest():
    game = Game(1)
    bring(game, "Gran")
    game.start().do(Close(1))
    assert game.table.closed


def test_guests_cannot_outvote_a_member():
    game = Game(check="final", enable_peel=False)
    guests = bring(game, "Gran", "Tim")
    game.deal("QZX", "DOG", "CAT", "PIG").plays("qzx", "bananas")
    assert [game.do(Vote(guest, True, 1, 0)).text for guest in guests] == ["Guests vote only when nobody else can."] * 2
    game.do(Vote(2, False, 1, 0))
    assert game.hand.seats[0].out == "rotten"


def test_a_guest_never_shares_tiles_with_a_rival_unasked():
    game = Game(3, teams=2)
    bring(game, "Gran", "Tim", "Uma")
    game.do(Join(4, "P4"))
    game.do(Join(5, "P5"))
    teams = [[player.name for player in side] for side in game.table.sides]
    assert teams == [["P1", "P2"], ["P3", "P4"], ["Gran", "Tim"], ["Uma"], ["P5"]]


def test_hints_are_for_that_seat_alone_and_change_only_between_hands():
    game = Game()
    game.do(GiveHints(1, 2))
    game.start()
    assert game.say("hint", 2).show == "hint"
    assert "host can give them" in game.refuses("hint", 1)
    assert "between hands" in game.do(GiveHints(1, 2, on=False)).text


def test_no_hints_are_given_where_words_are_checked_only_at_the_end():
    assert "check: final" in Game(check="final").do(GiveHints(1, 2)).text


def test_a_player_gives_up_their_own_hints_and_nobody_elses():
    game = Game(3)
    game.do(GiveHints(1, 2))
    game.do(GiveHints(1, 3))
    assert "Only the table's host" in game.do(GiveHints(2, 3, on=False)).text
    assert game.do(GiveHints(2, 2, on=False)).ok
    assert [player.id for player in game.table.people if player.hints] == [3]


@pytest.mark.parametrize("unranking", [GiveHints(1, 2), GiveHints(1, 1), SeatGuest(1, "Gran")])
@pytest.mark.parametrize(("winner", "ranked", "allowed"), [(2, True, False), (1, True, True), (2, False, True)])
def test_a_host_who_is_behind_cannot_unrank_the_series(unranking, winner, ranked, allowed):
    game = Game(2, "cafe", best_of=3)
    usual = game.table.rules
    game.deal("CAT", "CAT", bunch="EEE").plays("cat!", person=winner)
    result = replace(game.result, rules=usual) if ranked else game.result  # a chosen deal is unranked
    game.table = replace(game.table, rules=usual, results=(result,))
    reply = game.do(unranking)
    assert (reply.ok, "you are behind" in reply.text) == (allowed, not allowed)
