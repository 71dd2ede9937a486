"""/help and /word."""

import discord
from discord import app_commands

from cogs.commands.base import GameCog, on_press, refusable
from cogs.delivery.buttons import GameButton, Press
from cogs.delivery.interactions import Answer, answer_to
from cogs.delivery.message import Post
from engine.board.words import Lexicon
from engine.notation.tokens import one_word
from engine.rules import Ruleset
from render.manual import TOPICS


def _help(topic: str) -> Post:
    items = [GameButton(Press("help", value=name), name.title(), enabled=name != topic) for name in TOPICS]
    return Post(page=TOPICS[topic], items=items)


class Reference(GameCog):
    """Answers questions about the game, and changes nothing."""

    @app_commands.command(description="The rules, and the moves by example")
    @app_commands.describe(topic="Go straight to one page")
    @app_commands.choices(topic=[app_commands.Choice(name=name, value=name) for name in TOPICS])
    async def help(self, interaction: discord.Interaction, topic: str = "rules") -> None:
        await answer_to(interaction).send(_help(topic))

    @on_press("help")
    async def _turn_to(self, answer: Answer, press: Press) -> None:
        await answer.update(_help(press.value))

    @app_commands.command(description="Is this word allowed?")
    @app_commands.describe(word="The word to look up")
    @refusable
    async def word(self, interaction: discord.Interaction, word: str) -> None:
        answer = answer_to(interaction)
        word, lexicon = one_word(word), await self._lexicon(answer)
        verdict = f"✅ {word} is allowed." if word in lexicon else f"❌ {lexicon.objection(word)}"
        await answer.send(f"{verdict} [Wiktionary](<https://en.wiktionary.org/wiki/{word.lower()}>)")

    async def _lexicon(self, answer: Answer) -> Lexicon:
        """Their live hand's words, or else those that a hand here would have."""
        racing = self.service.tables.racing(answer.person)
        hand, seat = (racing.table.hand, racing.table.seat_of(answer.person)) if racing else (None, None)
        if racing and hand and seat is not None:
            return hand.lexicon_to_ask(seat, await self.service.tables.words(racing))
        here = self.table_here(answer)
        rules, guild = (here.table.rules, here.venue.guild) if here else (Ruleset(), answer.guild)
        return Lexicon((await self.service.word_lists.current(rules.words_of or guild, rules.words)).words)
