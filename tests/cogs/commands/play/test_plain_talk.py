"""Plain talk through the real bot, in a hand and between hands."""

import pytest

from tests.support.club import text
from tests.support.person import Person


async def finished_hand(club, **options):
    ann, bob = await club.start("Ann", "Bob", tiles_first="CAT DOG", variant="cafe", deal=3, **options)
    await ann.say("cat")
    await ann.say("Bananas! 🍌")
    return ann, bob


@pytest.mark.parametrize("way", ["dm", "button", "place"])
async def test_leaving_is_offered_and_a_yes_really_leaves(club, way):
    ann, bob = await club.start("Ann", "Bob", tiles_first="CAT DOG", deal=3)
    offer = await (ann.slash("place", moves="quit") if way == "place" else ann.say("quit"))
    assert "is a loss" in offer.content
    assert ann.racing
    if way == "button":
        answer = await ann.click(offer, "Yes")
    else:
        answer = await (ann.slash("place", moves="y") if way == "place" else ann.say("y"))
    assert "You have left" in answer.content
    assert (club.table.results[-1].how, club.table.results[-1].winners) == ("forfeit", [bob.id])


async def test_the_yes_button_makes_a_dump_that_was_guessed(club):
    ann, _ = await club.start("Ann", "Bob", tiles_first="CAQ DOG", deal=3)
    assert "Dumped Q" in (await ann.click(await ann.say("swap my q"), "Yes")).content


async def test_an_accented_letter_is_dumped_as_the_plain_one(club):
    ann, _ = await club.start("Ann", "Bob", tiles_first="CAE DOG", deal=3)
    assert "Dumped E" in (await ann.slash("dump", letter="é")).content


async def test_a_picture_gets_a_short_answer(club):
    ann = club.member("Ann")
    await ann.user.send_dm("", attachments=[{"id": "1", "filename": "a.png", "size": 1, "url": "", "proxy_url": ""}])
    assert "only what you type" in ann.last.content


async def test_commands_typed_between_hands_are_done_or_named(club):
    ann, _ = await finished_hand(club)
    assert "/stats" in (await ann.say("/stats")).content
    assert "/standings" in (await ann.say("standings")).content
    assert "ZAX is allowed" in (await ann.say("/word zax")).content
    assert "You're welcome" in (await ann.say("thanks!")).content
    await club.warm_up()
    assert (await ann.say("replay")).attachments[0].filename == "replay.gif"


async def test_rematch_typed_after_a_series_starts_another(club):
    ann, bob = await finished_hand(club)
    await ann.say("rematch")
    await bob.say("I'm ready")
    await club.wait(6)
    assert ann.racing


async def test_a_word_between_hands_is_judged_by_the_table_and_the_handicap(club):
    ann, bob = await club.seat("Ann", "Bob", min_word=3)
    await bob.slash("table handicap", min_word=4)
    assert "too short" in (await ann.slash("word", word="at")).content
    assert "CAT is allowed" in (await ann.slash("word", word="cat")).content
    assert "too short" in (await bob.say("is cat a word?")).content


async def test_being_stuck_is_said_once(club):
    ann, _ = await club.start("Ann", "Bob")
    await ann.say("stuck")
    assert text(await ann.say("y")).count("stuck") == 1


@pytest.mark.parametrize(("seed", "by_place"), [(1, False), (2, False), (3, True)])
async def test_a_player_who_errs_and_changes_their_mind_finishes_a_hand(club, seed, by_place):
    club.rng.seed(seed)
    ann = club.member("Ann")
    await ann.slash_in_dm("new", variant="solitaire", tiles=36, deal=30)
    person, live = Person(ann, seed, by_place), ann.racing
    await person.play()
    assert live.table.results[-1].how == "bananas"
    assert person.done == set(Person.WHIMS)


async def test_a_servers_command_typed_in_a_dm_says_where_it_works(club):
    ann = club.member("Ann")
    for typed in ("/record @Ann @Bob", "/wordlist show", "/server settings", "/season start", "/tournament open"):
        answer = (await ann.say(typed)).content
        assert (typed.split()[0] in answer, "in a server" in answer) == (True, True)
