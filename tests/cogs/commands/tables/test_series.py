"""Whole series, through messages, slash commands and buttons alone."""

import re

from cogs.delivery.transport.outbox import Pace
from render.pictures import board_png
from tests.support.club import Club, labels, text


class Witness:
    """Checks every message that the bot posts or edits while a hand is live."""

    def __init__(self, club, people):
        self.club, self.people, self.seen, self.boards = club, people, {}, 0

    async def look(self):
        if not self.people[0].racing:
            return
        backend = self.club.env.backend
        places = [(person.user.dm_channel.id, person) for person in self.people] + [(self.club.channel.id, None)]
        for channel, owner in places:
            for message in backend.messages.get(channel, {}).values():
                state = (message.content, str(message.embeds), str(message.attachments))
                if message.author_id == backend.bot_user.id and self.seen.get(message.id) != state:
                    self.seen[message.id] = state
                    readers = [owner] if owner else [one for one in self.people if message.visible_to(one.id)]
                    self.check(message, readers)

    def skip_history(self):
        for messages in self.club.env.backend.messages.values():
            for message in messages.values():
                self.seen[message.id] = (message.content, str(message.embeds), str(message.attachments))

    def check(self, message, readers):
        words = "\n".join([message.content, *(embed.get("description", "") for embed in message.embeds)])
        if len(readers) > 1:
            assert not message.attachments, words
            assert not re.search(r"\b[A-HJ-Z]\b|\b(?!DMs)[A-Z]{2,}\b", words), words
        elif message.attachments:
            board = readers[0].view.board
            assert self.club.env.backend.cdn.get(message.attachments[0]["url"]) == board_png(board)
            rack = re.search(r"Rack: (.*)", words)[1]
            assert sorted(re.findall("[A-Z]", rack)) == sorted(board.rack)
            assert set(re.findall(r"drew ([A-Z])\.", words)) <= {*board.rack, *board.grid.values()}
            self.boards += 1


async def test_three_players_finish_a_best_of_3_with_closed_dms_and_a_restart(club):
    ann, bob, cy = people = [club.member(name) for name in ("Ann", "Bob", "Cy")]
    cy.close_dms()
    witness = Witness(club, people)
    for person in people:

        async def watched(words, say=person.say):
            reply = await say(words)
            await witness.look()
            return reply

        person.say = watched
    await ann.slash("new", best_of=3)
    for person in (bob, cy):
        await person.click(club.last_public("Join"), "Join")
    await bob.click(club.last_public("Join"), "Split")
    witness.skip_history()
    await club.wait(6)
    await witness.look()

    await ann.use_up_rack()
    before, sent = club.table.hand, len(ann.dms)
    await club.restart()
    assert club.table.hand == before
    assert len(ann.dms) == sent + 1
    assert "restarted" in bob.last.content
    await witness.look()

    for number, winner in enumerate((cy, ann, cy), 1):
        await club.race(winner, *(other for other in people if other is not winner), pause=0)
        result = club.last_public("result")
        assert f"**{winner.user.name}** wins" in text(result)
        assert result.attachments
        assert f"**{winner.user.name}** wins" in ann.last.content
        if number < 3:
            await ann.click(result, "Next hand")
            assert {user.id for user in club.last_public("ready for").mentions} == {bob.id, cy.id}
            await bob.say("split")
            await cy.slash("split")
            witness.skip_history()
            await club.wait(6)
            await witness.look()

    assert witness.boards > 300
    standings = text(await bob.slash("standings"))
    assert "**Cy** won the best of 3: Cy 2 · Ann 1 · Bob 0" in standings
    assert re.findall(r"Hand \d: (\w+)", standings) == ["Cy", "Ann", "Cy"]
    assert "Cy: **2 wins** in 3 hands" in text(await bob.slash("standings", scope="server"))
    assert "Rematch" in labels(result)
    assert not cy.dms


async def test_a_best_of_10_level_at_5_all_plays_on(club):
    ann, bob = await club.start("Ann", "Bob", tiles_first="CAT DOG", variant="cafe", deal=3, best_of=10)
    for hand in range(11):
        await (bob.say("dog!") if hand % 2 else ann.say("cat!"))
        if hand == 9:
            assert "level, so play goes on: Ann 5 · Bob 5" in text(club.last_public("result"))
        if hand < 10:
            await ann.say("split")
            await bob.click(bob.last, "I'm ready")
            await club.wait(6)
    assert "**Ann** won the best of 10: Ann 6 · Bob 5" in text(await ann.slash("standings"))


async def test_a_rematch_keeps_the_house_rules_even_from_an_old_button(club):
    ann, bob = await club.start("Ann", "Bob", tiles_first="CAT DOG", variant="cafe", deal=3, min_word=3)
    await ann.say("cat!")
    result = club.last_public("result")
    await club.wait(3600)
    await club.restart()
    assert "were at the table" in (await club.member("Eve").click(result, "Rematch")).content
    await bob.click(result, "Rematch")
    assert "words of 3 letters or more; a deal of 3" in text(club.last_public())
    await ann.click(result, "Rematch")
    await club.wait(6)
    assert "Rack: **A · C T**" in ann.last.content
    assert not club.table.results


async def test_a_person_finishes_a_series_against_a_computer(club):
    ann = club.member("Ann")
    await ann.slash_in_dm("new", best_of=3, tiles=50)
    menu = await ann.click(next(dm for dm in ann.dms if "Add computer" in labels(dm)), "Add computer")
    await club.warm_up()
    await ann.click(await ann.choose(menu, "3"), "Split")
    await club.race(ann, pause=0)
    assert "**Ann** wins" in text(ann.last)

    await ann.say("split")
    await club.wait(20)
    await club.restart()
    while ann.racing:
        await club.wait(30)
    assert "**Hard computer** wins" in text(ann.last)

    await ann.say("split")
    await club.race(ann, pause=0)
    assert "**Ann** won the best of 3: Ann 2 · Hard computer 1" in text(await ann.slash_in_dm("standings"))
    assert "Hard computer 1" in text(await ann.slash_in_dm("standings", series="hard computer"))


async def test_a_hand_is_played_under_the_real_pacing(tmp_path, errors):
    async with Club(tmp_path / "club.db", pace=Pace()) as club:
        ann, bob = await club.start("Ann", "Bob", tiles=36, deal=16)
        await club.race(ann, pause=1)
        assert "**Ann** wins" in bob.last.content
        assert "**Ann** wins" in text(club.last_public("result"))
