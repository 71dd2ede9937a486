"""Whole seasons through the real bot: random ones held to the laws of fair results, and one with a cheat in it."""

import re
from collections import Counter
from dataclasses import dataclass
from random import Random

import pytest

from data.venue import Venue
from tests.support.club import labels, text
from tests.support.disk import sql
from tests.support.standings import DAY, end_season, lay, leave, now, record, records

_RATINGS = """SELECT table_id, hand, person_id, won, out = 'left' AND NOT excused AND counts != 'held',
    strength - lag(strength, 1, 0) OVER (PARTITION BY person_id, strength IS NULL ORDER BY number)
    FROM ledger JOIN lines USING (table_id, hand) LEFT JOIN ratings USING (guild_id, person_id, number)"""


@dataclass
class Hand:
    table: int
    people: list  # the winner first
    season: int | None
    word: str = "given"  # or "awaited", "disputed", "ruled" or "gone"
    post: object = None
    entered_by: object = None
    struck: bool = False
    sealed: bool = False  # a season by rating has ended since


class Year:
    """Does things at random, and keeps its own account of which hands have been earned."""

    def __init__(self, club, rng):
        self.club, self.rng = club, rng
        self.mod = club.member("Mod", moderator=True)
        self.names = {club.member(f"P{number}"): f"P{number}" for number in range(5)}
        self.hands, self.season, self.ended = [], None, {}

    def some(self, least=2, most=3):
        return self.rng.sample(list(self.names), self.rng.randint(least, most))

    async def online(self):
        people, how = self.some(), self.rng.choice(["out", "leaver", "early leaver", "no-show", "silence"])
        await self.club.start(*people, variant="cafe")
        table, winner = people[0].racing.table.id, people[0]
        if how == "early leaver":
            await leave(people.pop())
        if how != "no-show" and winner.racing:
            await lay(winner, share=1 if how in ("out", "early leaver") else 0.6)
        await self.club.wait(31)
        if how in ("leaver", "no-show"):
            for person in people[1:]:
                await leave(person)
        elif how == "silence":
            await self.club.wait(30 * 60)
        elif winner.racing:
            await winner.say("!")
        assert not winner.racing
        if how != "no-show" and len(people) > 1:
            self.hands.append(Hand(table, people, self.season))

    async def enter(self):
        people, by = self.some(), self.rng.choice([self.mod, *self.names])
        post = await record(*people, by=by)
        word = "given" if by is self.mod or by in people[1:] else "awaited"
        self.hands.append(Hand(await self.club.service.history.latest(self.venue), people, self.season, word))
        self.hands[-1].post, self.hands[-1].entered_by = post, by

    @property
    def venue(self):
        return Venue(self.club.guild.id, self.club.channel.id)

    async def press(self):
        await self.club.wait(3601)
        if not (recorded := [hand for hand in self.hands if hand.post and hand.word != "gone"]):
            return
        hand = self.rng.choice(recorded[-6:])
        by, post = self.rng.choice([self.mod, *hand.people, *self.some(1, 1)]), now(self.club, hand.post)
        button = self.rng.choice([label for label in labels(post) if label in ("Confirm", "Dispute", "Take back")])
        amended = await self.amend_if_asked(await by.click(post, button))
        if amended:
            hand.post = None  # the question was edited in its place, so its buttons are out of date
        if by is not self.mod and (hand.season in self.ended or hand.sealed):
            return
        is_own = by is hand.entered_by and (hand.word == "awaited" or by is hand.people[0])
        if button == "Take back" and (by is self.mod or is_own):
            hand.word = "gone"
        elif button == "Dispute" and by in hand.people:
            hand.word = "disputed"
        elif button == "Confirm" and hand.word == "disputed":
            hand.word = "ruled" if by is self.mod else "disputed"
        elif button == "Confirm" and (by is self.mod or by in hand.people[1:]):
            hand.word = "given"

    async def strike(self):
        if standing := [hand for hand in self.hands if hand.word != "gone"]:
            hand = self.rng.choice(standing)
            answer = await self.mod.slash("server strike", series=f"series:{hand.table}", undo=hand.struck)
            await self.amend_if_asked(answer)
            hand.struck = not hand.struck

    async def amend_if_asked(self, answer):
        if answer is None or "Amend the season" not in labels(answer):
            return False
        foretold = re.findall(r"Podium.*", text(answer))
        before = len(self.club.public())
        await self.mod.click(answer, "Amend the season")
        notices = "\n".join(map(text, self.club.public()[before:]))
        assert re.findall(r"Podium.*", notices) == foretold
        for season in map(int, re.findall(r"\*\*S(\d+)\*\*", notices)):
            self.ended[season] = await self.final(season)
        return True

    async def turn_season(self):
        if self.season is None:
            self.season = len(self.ended)
            await self.mod.slash("season start", name=f"S{self.season}")
        else:
            by = self.rng.choice(["wins", "rating"])
            await end_season(self.mod, by=by)
            for hand in self.hands:
                hand.sealed |= by == "rating"
            self.ended[self.season], self.season = await self.final(self.season), None

    async def final(self, season):
        await self.club.wait(5)
        return text(await self.mod.slash("standings", season=f"S{season}")).partition("Left out")[0].strip()

    def earned(self, season="any"):
        hands = [hand for hand in self.hands if hand.word in ("given", "ruled") and not hand.struck]
        hands = [hand for hand in hands if season in ("any", hand.season)]
        won, played = Counter(one.people[0] for one in hands), Counter(one for hand in hands for one in hand.people)
        return {self.names[person]: (won[person], played[person]) for person in played}


@pytest.mark.parametrize("seed", range(3))
async def test_a_random_year_ranks_just_what_was_earned_and_its_ended_seasons_stand(club, seed):
    year = Year(club, Random(seed))
    steps = {year.online: 4, year.enter: 6, year.press: 8, year.strike: 2, year.turn_season: 3, club.restart: 1}
    for step in year.rng.choices(list(steps), list(steps.values()), k=45):
        await step()
        assert await records(year.mod) == year.earned()
    for season, final in year.ended.items():
        assert await year.final(season) == final
        assert await records(year.mod, season=f"S{season}", by="wins") == year.earned(season)
    await club.service.ratings.catch_up_everywhere()
    lines = sql(club.database, _RATINGS)
    assert all(gain is None or (gain > 0) == won for *_, won, _, gain in lines)
    assert all(gain is not None for *_, walked_out, gain in lines if walked_out)
    unearned = {hand.table for hand in year.hands if hand.struck or hand.word in ("awaited", "disputed")}
    assert all(gain is None for table, *_, gain in lines if table in unearned)


async def test_the_honest_best_player_wins_a_season_in_which_one_member_tries_every_trick(club):
    rng, mod = Random(1), club.member("Mod", moderator=True)
    best, cheat, *rest = (club.member(name) for name in ("Best", "Cheat", *(f"M{number}" for number in range(10))))
    side = club.guild.create_text_channel("side")
    await mod.slash("season start", name="League")
    honest = Counter()

    async def online(*people):
        await club.start(*people, variant="cafe")
        await lay(people[0], share=0.6)
        await club.wait(40)
        if cheat in people[1:]:  # walks out of every loss
            await leave(cheat)
        if people[0].racing:
            await club.race(people[0], pause=0)

    for week in range(10):
        evening = [[best, cheat], [best, *rng.sample(rest, 2)], [*rng.sample(rest, 2), best], [cheat, rest[week]]]
        for people in evening[:: 1 if week < 6 else -1][:3]:
            honest[people[0]] += 1
            if week % 2:
                await online(*people)
            else:
                post = await record(*people, by=people[0])
                await people[-1].click(post, "Confirm")
                if cheat in people[1:]:  # disputes every loss
                    await cheat.click(now(club, post), "Dispute")
                    await mod.click(now(club, post), "Confirm")
        cheat.channel = side
        for _ in range(3):  # wins that never happened
            invented = await record(cheat, best, rest[week], by=cheat, best_of=3)
        await cheat.click(invented, "Confirm")
        cheat.channel = club.channel
        await club.wait(7 * DAY)
        if week == 5:
            await club.restart()

    await club.start(best, cheat, variant="cafe", best_of=3, name="Grudge")
    await club.race(best, pause=0)
    honest[best] += 1
    for _ in range(2):
        padded = await record(cheat, best, by=cheat)
    assert "Best 1 · Cheat 0" in text(padded)

    table = await records(mod, season="League")
    assert (table["Best"][0], table["Cheat"][0]) == (honest[best], honest[cheat])
    assert "🥇 Best\n" in text(await end_season(mod))
    await club.wait(60 * DAY)
    assert "only a moderator" in text(await cheat.click(post, "Take back"))
    assert "🥇 Best\n" in text(await cheat.slash("standings", season="League"))
    assert "`1` Best" in text(await cheat.slash("standings", season="League", by="rating"))
