"""/help and /word."""

from dataclasses import dataclass

import discord
from discord import app_commands

from cogs.commands.base import TableCog, on_press, refusable
from cogs.delivery.transport.answer import Answer, answer_to
from cogs.delivery.transport.buttons import GameButton, Press
from cogs.delivery.transport.post import Post
from cogs.service.tables.tables import LiveTable
from cogs.service.words.list_files import BUILT_IN
from cogs.service.words.word_lists import WordLists
from data.venue import NO_SERVER
from engine.actions.play.questions import next_min_word, verdict
from engine.board.words import Lexicon
from engine.notation.tokens import one_word
from engine.rules import Ruleset
from render.manual import TOPICS, privacy_page
from render.text import plain


@dataclass
class Reference(TableCog):
    """Answers questions about the game, and changes nothing."""

    word_lists: WordLists
    contact: str

    @app_commands.command(description="The rules, and the moves by example")
    @app_commands.describe(topic="Go straight to one page")
    @app_commands.choices(topic=[app_commands.Choice(name=name, value=name) for name in TOPICS])
    async def help(self, interaction: discord.Interaction, topic: str = "rules") -> None:
        await answer_to(interaction).send(self._help(interaction.client, topic))

    @on_press("help")
    async def _turn_to(self, answer: Answer, press: Press) -> None:
        await answer.update(self._help(answer.interaction.client, press.value))

    def _help(self, client: discord.Client, topic: str) -> Post:
        items = [GameButton(Press("help", value=name), name.capitalize(), enabled=name != topic) for name in TOPICS]
        policy = client.application.privacy_policy_url if client.application else None
        page = privacy_page(self.contact, policy) if topic == "privacy" else TOPICS[topic]
        return Post(page=page, items=items)

    @app_commands.command(description="Is this word allowed?")
    @app_commands.describe(word="The word to look up")
    @refusable
    async def word(self, interaction: discord.Interaction, word: str) -> None:
        answer = answer_to(interaction)
        await answer.send(await self.look_up(one_word(word), answer.person, self.table_here(answer), answer.guild))

    async def look_up(self, word: str, person: int, here: LiveTable | None, guild: int = NO_SERVER) -> str:
        """Says whether the word is allowed in their live hand, or else in the hand that they would play `here`."""
        racing = self.tables.racing(person)
        hand, seat = (racing.table.hand, racing.table.seat_of(person)) if racing else (None, None)
        if racing and hand and seat is not None:
            lexicon = hand.lexicon_to_ask(seat, await self.tables.words(racing))
            words = await self.word_lists.for_rules(racing.table.rules, racing.venue.guild)
            name = words.name if words.digest == hand.words else ""  # or the list has changed since the deal
        else:
            rules = here.table.rules if here else Ruleset()
            words = await self.word_lists.for_rules(rules, here.venue.guild if here else guild)
            lexicon = Lexicon(words.words, next_min_word(here.table, person) if here else rules.min_word, words.refused)
            name = words.name
        if word in lexicon.refused:
            return f"❌ {lexicon.objection(word)}"
        unlisted = word not in lexicon and len(word) >= lexicon.min_word
        which = f" The list in use is **{plain(name)}**." if unlisted and name not in ("", BUILT_IN) else ""
        return f"{verdict(word, lexicon)}{which} [Wiktionary](<https://en.wiktionary.org/wiki/{word.lower()}>)"
