"""Each power, the choice of a victim, and a move that a power overtakes."""

import pytest

from engine.commands import Leave, Play, Vote
from engine.moves import Aim, Arrange, Carry
from engine.state.powers import PARTY_TILES, POWERS
from engine.text import named
from engine.value import replace
from engine.views.news import news
from engine.views.reveals import Censor
from render.tables.cards import card
from tests.support.english import english
from tests.support.game import Game

RACKS = ("BANANAS", "CRATESO", "OUTSIDE")


def party(*bunch, racks=RACKS[:2], spare=12, laid="bananas", **options):
    """A hand in which P1 has laid BANANAS. `bunch` is drawn from the left, and Es follow it."""
    game = Game(len(racks), "party", **options)
    rules = replace(game.table.rules, deal=len(racks[0]))
    game.table = replace(game.table, rules=rules, stack=(*"".join(racks), *bunch, *"E" * spare))
    return game.start().plays("+" + laid)


def told(game, person):
    """The news that they have had of the last power to be used."""
    used = game.hand.party.story[-1].used
    return english(named(news(game.table, used, person - 1), game.table.players))


def test_the_fourteen_party_tiles_join_the_bunch_after_the_deal():
    hand = Game(2, "party").start().hand
    assert len(PARTY_TILES) == 14
    assert sorted(tile for tile in hand.bunch if tile in POWERS) == sorted(PARTY_TILES)
    assert len(hand.bunch) == 144 - 42 + 14


def test_a_party_tile_is_drawn_in_place_of_a_letter():
    game = party("wild", "Q").plays("!")
    assert (game.rack(1), game.rack(2)) == ("*", "ACEOQRST")


def test_a_dump_can_draw_party_tiles():
    game = party("wild", "Q", "shield").plays("dump o", person=2)
    assert game.rack(2) == "*ACEQRST"
    assert game.hand.seats[1].new == ("Q", "*")
    assert game.view(2).powers.stops("powers")


def test_a_gift_hands_over_the_hardest_tiles_and_leaves_enough_for_a_word():
    game = party("E", "gift").plays("!")
    assert (game.rack(1), game.rack(2)) == ("CEO", "AERST")
    assert told(game, 1) == "🎁 P2 used **Gift** on you! You got C and O."


def test_a_swap_moves_at_most_fifteen_tiles_each_way():
    game = party("swap", "E", "E", racks=("CAT" + "Q" * 17, "Z" * 20), laid="cat").plays("dump q")
    assert (game.rack(1), game.rack(2)) == ("EEQ" + "Z" * 15, "Q" * 15 + "Z" * 5)


def test_only_the_two_seats_hear_which_letters_changed_hands():
    game = party("E", "swap", "E", racks=RACKS).plays("!").plays("1", person=2)
    assert told(game, 3) == "🔄 P2 used Swap on P1."
    assert "🔄 P2 used Swap on P1. 4 tiles changed hands." in english(card(game.public, {}, 0).text)


def test_undo_lays_no_other_copy_of_a_stolen_tile():
    game = party("magnet", "A", racks=("BANANAS", "AAAAAAA")).plays("aa", "move aa m25", person=2).plays("!").wait(9)
    assert (game.rack(1), game.grid(2)) == ("A", "A")
    assert "since dumped or lost A" in game.say("u", 2).text
    assert game.grid(2) == "A"


def test_a_banana_skin_drops_the_longest_word_and_undo_does_not_put_it_back():
    game = party("skin", "E").plays("crate", "move crate m25", "so", person=2).plays("!").wait(9)
    assert told(game, 2) == "🍌 P1 used **Banana skin** on you! 5 tiles fell back to your rack."
    game.say("u", 2)
    assert game.where("CRATE", 2) == ""


def test_one_bomb_each_does_nothing():
    game = party("bomb", "bomb").plays("crate", person=2).plays("!")
    assert (game.grid(1), game.grid(2)) == ("BANANAS", "CRATE")


@pytest.mark.parametrize("dodge", [(), ("clear all",)])
def test_both_bombs_send_a_grid_to_its_rack_for_good(dodge):
    game = party("bomb", "E", "bomb", "E").plays("crate", *dodge, person=2).plays("!", "!").wait(9)
    assert (game.grid(2), game.rack(2)) == ("", "ACEEEORST")
    assert game.refuses("u", 2) == "There is nothing to undo."
    assert game.hand.seats[1].remaining == 9


def test_a_shield_stops_even_a_power_that_is_drawn_with_it():
    game = party("freeze", "shield").plays("!").plays("crate", person=2)
    assert told(game, 2) == "🧊 P1 drew Freeze, but your shield stopped it."


def test_a_frozen_players_move_is_kept_for_the_thaw():
    game = party("freeze", "E").plays("!")
    assert told(game, 2) == "🧊 P1 used **Freeze** on you! You can't move for 10 seconds."
    assert "`y` plays it once you have thawed" in game.refuses("crate", 2)
    assert "frozen" in game.wait(9).refuses("y", 2)
    assert game.wait(1).plays("y", person=2).grid(2) == "CRATE"


def test_a_frozen_player_cannot_call_or_dump_but_can_look_a_word_up():
    game = party("E", "freeze").plays("!")
    assert "frozen" in game.refuses("be, !")
    assert "frozen" in game.refuses("dump e")
    assert game.say("is cat a word?").text.startswith("✅")
    assert "frozen" in party("skin", "freeze", spare=0).plays("!").refuses("!")


def test_a_padlock_stops_dumps_for_a_minute():
    game = party("padlock", "E").plays("!")
    assert "stops you from dumping" in game.wait(59).refuses("dump o", 2)
    game.wait(1).plays("dump o", person=2)


@pytest.mark.parametrize("check", ["live", "final"])
def test_a_ruler_bans_only_new_two_letter_words(check):
    game = party("E", "ruler", check=check).plays("!").wait(9)
    assert "bans new two-letter words" in game.refuses("be")
    assert "bans new two-letter words" in game.plays("e m21").refuses("!")
    game.wait(51).plays("!")
    game = party("ruler", "E", check=check).plays("crate", "to", person=2).plays("!")
    assert not game.view(2).board.bad


def test_a_megaphone_announces_new_words_only_through_the_censor():
    game = party("megaphone", "E").plays("to", person=2).plays("!").plays("crate", person=2)
    assert "has laid" not in english(card(game.public, {}, 0).text)
    assert "P2 has laid CRATE." in english(card(Censor((), ()).table(game.public), {}, 0).text)
    assert "CRATE" not in english(card(Censor({"CRATE"}, ()).table(game.public), {}, 0).text)
    assert "has laid" not in english(card(Censor((), ()).table(game.wait(60).public), {}, 0).text)


@pytest.mark.parametrize(("typed", "victim"), [("3", 2), ("@p3", 2), ("#2", 1)])
def test_a_victim_is_chosen_by_number_or_name(typed, victim):
    game = party("freeze", "E", "E", racks=RACKS).plays("!", typed)
    assert game.hand.party.story[-1].used.victim == victim


@pytest.mark.parametrize("typed", ["1", "0", "9", "@p", "@nobody"])
def test_a_choice_that_names_no_one_rival_is_refused(typed):
    assert "none of your rivals" in party("freeze", "E", "E", racks=RACKS).plays("!").refuses(typed)


def test_the_race_goes_on_during_a_choice_and_the_leader_is_taken_after_ten_seconds():
    game = party("freeze", "E", "E", racks=RACKS).plays("!", "!").plays("outside", person=3)
    assert not game.wait(9.9).hand.party.story
    assert game.wait(0.1).hand.party.story[-1].used.victim == 2
    assert "nothing has changed" in game.refuses("2")


def test_a_button_for_a_used_tile_does_not_aim_the_next():
    game = party("freeze", "E", "E", "padlock", "E", "E", racks=RACKS).plays("!", "!")
    press = Play(1, (Aim(1, game.view().powers.aiming.drawn),))
    assert game.do(press).ok
    assert game.do(press).text == "That party tile has been used already."


def test_there_is_no_choice_once_only_one_rival_can_be_touched():
    assert party("freeze", "shield", "E", racks=RACKS).plays("!").hand.party.story[-1].used.victim == 2
    game = party("freeze", "E", "E", racks=RACKS).plays("!")
    game.do(Leave(3))
    assert game.hand.party.story[-1].used.victim == 1


def test_powers_wait_for_an_inspection_and_then_get_their_time_afresh():
    game = party("S", "skin", "E", racks=RACKS, spare=0, check="final").plays("!", "s t20, !")
    assert "Powers wait" in game.wait(15).refuses("1", 2)
    game.do(Vote(2, False, 1, 0))
    assert game.hand.party.story[-1].used.victim == 2


@pytest.mark.parametrize("message", ["be", "dump e", "-bananas"])
def test_a_message_that_a_power_overtook_is_offered_and_not_played(message):
    game = party("E", "E", "E", "swap", racks=("BANANAS", "EEEEEEE")).plays("!", "ne").plays("!").wait(5)
    assert game.refuses(message) == "🔄 Swap got there first, so that was not played. `y` plays it now."
    before = game.hand.seats[0].layout
    assert game.plays("y").hand.seats[0].layout != before


def test_a_message_that_a_power_made_impossible_says_so():
    game = party("E", "swap").plays("!")
    assert game.refuses("crate", 2).startswith("🔄 Swap got there first")


def test_a_drag_is_held_back_only_for_as_long_as_a_page_takes_to_show_the_power():
    game = party("bomb", "E", "bomb", "E").plays("crate", person=2).plays("!", "!")
    drag = Play(2, (Arrange((Carry("S", None, (17, 19)),)),), from_page=True)
    assert game.do(drag).text == "💣 Bomb got there first, so that was not played."
    assert game.wait(1).do(drag).ok


def test_tiles_that_only_arrive_hold_no_message_back():
    party("E", "gift").plays("!", "be")


def test_a_party_hand_counts_in_its_series_and_is_unranked():
    game = party(spare=0, best_of=3).plays("!")
    assert game.public.wins == {1: 1}
    assert (game.result.why_unranked, game.result.ranking) == ("party", "unranked")


def choosing(name, drawn=("freeze", "E", "E")):
    """P1 has peeled, and the third seat has that name."""
    game = party(*drawn, racks=RACKS).plays("!")
    players = tuple(replace(one, name=name) if one.id == 3 else one for one in game.table.players)
    game.table = replace(game.table, players=players)
    return game


@pytest.mark.parametrize(
    ("name", "typed"), [("Bob", "bob"), ("Ann Lee", "Ann"), ("Ann Lee", "ann lee"), ("x_9", "X_9")]
)
def test_a_bare_name_answers_the_question_of_a_victim(name, typed):
    assert choosing(name).plays(typed).hand.party.story[-1].used.victim == 2


def test_a_name_that_fits_the_grid_is_neither_laid_nor_chosen():
    game = choosing("Ben", ("freeze", "E", "E", "E", "E", "E", "N", "E", "E")).plays("!").plays("-bananas")
    assert "both a rival and a word" in game.refuses("ben")
    assert game.plays("+ben").grid(1) == "BEN"
    assert game.plays("@ben").hand.party.story[-1].used.victim == 2


def test_a_name_is_no_answer_if_it_is_a_command_or_nothing_was_asked():
    assert not choosing("Peel").plays("peel").hand.party.story
    assert choosing("Be", ("E", "E", "E")).plays("be").rack(1) == ""


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what is padlock?", "🔒 Padlock: A rival can't dump for a minute."),
        ("what does the banana skin do?", "🍌 Banana skin: A rival's longest"),
        ("how do bombs work", "💣 Bomb: Whoever draws both"),
        ("what are the powers?", "Party tiles are hidden in the bunch"),
        ("what is the star?", "A wild, `*`, is any letter."),
        ("how do i use a wild?", "A wild, `*`, is any letter."),
    ],
)
def test_a_question_about_a_power_or_a_wild_is_answered(question, answer):
    assert party().say(question).text.startswith(answer)
    assert Game(2).start().say(question).show == "help"


def test_everyone_is_told_that_one_bomb_does_nothing():
    game = party("bomb", "E").plays("!")
    assert told(game, 1) == "💣 One alone does nothing."
    assert told(game, 2) == "💣 P1 drew Bomb. One alone does nothing."


def test_several_wilds_are_counted():
    game = party("*", "Q", "*", wilds=2)
    assert game.say("dump o", 2).text == "Dumped O: you drew Q and 2 wild tiles."
    assert "T and 2 wild tiles on your rack" in game.refuses("peel", 2)


def test_a_power_never_has_longer_left_than_it_lasts():
    for tenths in range(1, 40):
        game = party("padlock", "E").wait(tenths / 10).plays("!")
        assert game.view(2).powers.lasting[0].seconds_left == 60
