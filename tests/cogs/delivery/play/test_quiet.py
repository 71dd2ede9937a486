"""Which DMs a player gets, and which of them notify."""

import pytest

from cogs.delivery.transport.presence import Note, Pending
from engine.actions.play.inspection import VOTE_SECONDS
from engine.text import plain
from tests.support.club import labels, text
from tests.support.english import english

MINUTE = 60


def buzzes(person):
    return [text(message) for message in person.dms if not message.flags.suppress_notifications]


def boards(person):
    return [message for message in person.dms if message.attachments]


async def test_in_a_hand_only_the_first_board_and_the_result_notify(club):
    ann, bob = await club.start("Ann", "Bob", tiles=36, deal=12)
    await club.race(ann, bob, pause=0)
    for person in (ann, bob):
        first, last = buzzes(person)
        assert "Split!" in first
        assert "wins" in last
        assert len(person.dms) > 8


async def test_a_later_hand_adds_only_the_ready_check(club):
    ann, bob = await club.start("Ann", "Bob", tiles_first="CAT DOG", variant="cafe", deal=3, best_of=3)
    await ann.say("cat!")
    await ann.say("split")
    await bob.say("split")
    await club.wait(6)
    await ann.say("cat!")
    assert (len(buzzes(ann)), len(buzzes(bob))) == (2 + 2, 2 + 3)


async def test_a_table_in_a_dm_notifies_twice_and_its_rematch_shows_the_first_board_once(club):
    ann = club.member("Ann")
    await club.warm_up()
    club.rng.first = "CATDOG"
    await ann.slash_in_dm("new", variant="cafe", deal=3)
    added = await ann.choose(await ann.click(ann.last, "Add computer"), "1")
    await ann.click(added, "Split")
    await ann.say("cat!")
    assert len(buzzes(ann)) == 2
    had = len(boards(ann))
    await ann.click(ann.last, "Rematch")
    assert len(boards(ann)) == had + 1
    assert "Split!" in ann.last.content


async def test_a_vote_notifies_its_voters_and_not_the_caller(club):
    ann, bob = await club.start("Ann", "Bob", tiles_first="CTX DOG", variant="cafe", deal=3, check="final")
    await ann.say("ctx!")
    assert f"({VOTE_SECONDS:.0f} seconds from this message)" in buzzes(bob)[-1]
    assert len(buzzes(ann)) == 1


async def test_the_idle_and_last_minute_warnings_notify_once_each_even_across_a_restart(club):
    ann, _ = await club.start("Ann", "Bob", time_limit=7)
    await club.restart()
    await club.wait(6.5 * MINUTE)
    await ann.say("shuffle")
    await club.wait(10)
    _, idle, last_minute = buzzes(ann)
    assert "Still there?" in idle
    assert "One minute left" in last_minute


async def test_a_word_laid_after_an_idle_warning_starts_the_wait_for_another(club):
    ann, _ = await club.start("Ann", "Bob", tiles_first="CATS DOGS", deal=4)
    for word in ("cat", "cats"):
        await club.wait(5.5 * MINUTE)
        await ann.say(word)
    assert ["Still there?" in buzz for buzz in buzzes(ann)] == [False, True, True]


def test_a_note_that_notifies_outlasts_any_number_of_later_ones():
    pending = Pending((Note(plain("Still there?"), notify=True),))
    for peel in range(9):
        pending = pending.then(Pending((Note(plain(f"peel {peel}")),), changed=True))
    assert pending.notify
    assert list(map(english, pending.lines)) == ["Still there?", "peel 5", "peel 6", "peel 7", "peel 8"]


async def test_someone_playing_by_place_gets_no_dm_board_between_the_first_and_the_result(club):
    ann, bob = await club.start("Ann", "Bob", tiles=36, deal=12)
    bob.say = lambda words: bob.slash("place", moves=words)
    await bob.say("shuffle")
    await club.race(ann, bob, pause=0)
    _lesson, first, pointer, result = bob.dms
    assert "Split!" in first.content
    assert f"playing in <#{club.channel.id}>" in pointer.content
    assert "wins" in result.content


@pytest.mark.parametrize("by", ["typing", "the button", "the window's expiry"])
async def test_boards_come_back_to_the_dm(club, by):
    ann, bob = await club.start("Ann", "Bob", tiles_first="CAT DOG SX", deal=3)
    window = await bob.slash("place", moves="dog")
    if by == "typing":
        await bob.say("grid")
    elif by == "the button":
        await bob.click(bob.last, "Show my board here")
    else:
        await club.wait(15 * MINUTE)
        assert "update this board no longer" in window.content
        assert "here it is" in bob.last.content
    await ann.say("cat!")
    assert "you drew X" in bob.last.content


async def test_the_lesson_comes_only_until_they_have_finished_a_hand(club):
    ann, bob = await club.seat("Ann", "Bob")
    await ann.slash("table close")
    await bob.slash("table close")
    await club.start(ann, bob, tiles_first="CAT DOG", variant="cafe", deal=3)
    await ann.say("cat!")
    await club.restart()
    await club.seat(ann, bob)
    assert sum("Your board will come here" in message.content for message in bob.dms) == 2


@pytest.mark.parametrize("wait", [0, 20 * MINUTE])
async def test_an_old_hand_whose_dms_have_closed_gets_their_board_or_a_call_to_the_channel(club, wait):
    ann, bob = await club.start("Ann", "Bob", tiles_first="CAT DOG", variant="cafe", deal=3)
    await ann.say("cat!")
    bob.close_dms()
    await ann.slash("new", deal=3)
    joined = await bob.slash("join")
    await club.wait(wait)
    await ann.slash("split")
    await club.wait(6)
    if wait:
        assert [user.id for user in club.last_public("can't send you DMs").mentions] == [bob.id]
    else:
        assert "can't send you DMs" in joined.content
        assert "Undo" in labels(joined)
