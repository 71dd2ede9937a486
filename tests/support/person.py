"""A scripted player who behaves like a person: it talks plainly, misspells, changes its mind and tears down corners.

It thinks of one word at a time, and checks that each message did what it meant. When it sees no word it asks the
solver, as a person would think harder.
"""

from random import Random

from engine.board.grid import runs
from tests.bench import typist
from tests.support import scripted
from wordlists.builtin import builtin_words

_PLACE = ["{}", "put {} please", "let's try {}", "could you play {}?", "{} 🙂"]
_UNDO = ["whoops, undo that", "no wait, go back please", "take that back"]
_LIFT = ["remove {}", "take {} back", "actually, get rid of {}"]
_DUMP = ["swap my {}", "i can't use this {}"]
_FINISH = ["I'm finished!", "that's all my tiles", "🍌"]


class Person:
    WHIMS = ("misspell", "undo", "lift", "cut", "take_loose", "chat")

    def __init__(self, member, seed, by_place=False):
        self.member, self.rng, self.by_place = member, Random(seed), by_place
        self.done = set()

    @property
    def board(self):
        return self.member.view.board

    @property
    def layout(self):
        return self.member.racing.table.hand.seats[self.member.view.seat].layout

    async def say(self, words):
        await self.member.club.wait(1)
        answer = await (self.member.slash_in_dm("place", moves=words) if self.by_place else self.member.say(words))
        return answer.content

    async def play(self):
        """Plays the hand to its end, giving way to each whim once."""
        for _ in range(120):
            if not self.member.racing:
                return
            view = self.member.view
            waiting = [whim for whim in self.WHIMS if whim not in self.done]
            if waiting and len(runs(view.board.grid)) > 2:
                whim = self.rng.choice(waiting)
                if await getattr(self, whim)():
                    self.done.add(whim)
                    continue
            if self.member.view.call_is_due:
                await self.say(self.rng.choice(_FINISH))
            elif not await self.place_a_word():
                await self.think_harder()
        raise AssertionError("the hand did not end")

    def idea(self):
        board = self.board
        spot = None if board.bad or board.islands else typist.wanted_spot(self.layout, self.rng)
        return spot and spot.run.word.lower()

    async def place_a_word(self):
        if not (word := self.idea()):
            return False
        rack = self.member.rack
        await self.say(self.rng.choice(_PLACE).format(word))
        return len(self.member.rack) < len(rack)

    async def think_harder(self):
        view = self.member.view
        for seed in range(3):
            if (messages := scripted.messages(view.tiles, view.board.rack, view.min_word, seed)) is not None:
                for message in messages:
                    assert "⚠️" not in await self.say(message), message
                return
        await self.say(self.rng.choice(_DUMP).format(scripted.hardest(view.board.rack).lower()))
        assert "Dumped" in await self.say("yes please")

    async def misspell(self):
        word = max((run.word for run in runs(self.board.grid)), key=len)
        slip, grid = word[1] + word[0] + word[2:] + word[-1], self.board.grid
        if slip in builtin_words():
            return False
        assert f"{slip} is not in the word list" in await self.say(f"play {slip.lower()} please")
        assert self.board.grid == grid
        return True

    async def undo(self):
        grid = self.board.grid
        if not await self.place_a_word():
            return False
        await self.say(self.rng.choice(_UNDO))
        assert self.board.grid == grid
        return True

    async def lift(self):
        if not (words := typist.loose_words(self.layout)):
            return False
        word, tiles = self.rng.choice(words), len(self.board.grid)
        await self.say(self.rng.choice(_LIFT).format(word.lower()))
        assert len(self.board.grid) < tiles
        return True

    def _holding_others(self):
        """The words that are not at an end of the grid."""
        words = [run.word for run in runs(self.board.grid)]
        return [word for word in words if words.count(word) == 1 and word not in typist.loose_words(self.layout)]

    async def cut(self):
        if not (words := self._holding_others()):
            return False
        tiles = len(self.board.grid)
        await self.say(f"cut {self.rng.choice(words).lower()}")
        assert not self.board.islands
        return len(self.board.grid) < tiles

    async def take_loose(self):
        for word in self._holding_others():
            if "⚠️" in await self.say(f"lift {word.lower()}"):
                continue
            if self.board.islands:
                await self.say(self.rng.choice(["take loose", "pick up the loose tiles"]))
                assert not self.board.islands
                return True
            await self.say("u")
        return False

    async def chat(self):
        grid = self.board.grid
        assert "⚠️" not in await self.say("thank you, this is fun 😄")
        assert self.board.grid == grid
        return True
