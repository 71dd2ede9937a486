"""/wordlist: a server's own lists, and its rulings on single words."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import discord
from discord import app_commands

from cogs.commands.base import GameCog, refusable, require_manager
from cogs.commands.options import (
    list_choices,
)
from cogs.delivery.transport.answer import Answer, answer_to
from cogs.service.people.flood_limit import HEAVY, FloodLimit
from cogs.service.tables.tables import LiveTable
from cogs.service.words.word_lists import WordLists
from engine.notation.tokens import one_word
from engine.phrases import counted, listed
from engine.replies import Refusal
from render.text import plain
from wordlists.reading.outcome import MAX_BYTES, ListError

_FROM_NEXT_HAND = "Hands under way keep the words that they began with."


def _manager(interaction: discord.Interaction) -> Answer:
    answer = answer_to(interaction)
    require_manager(answer, "Changing a server's words")
    return answer


@dataclass
class WordListCommands(GameCog):
    """The /wordlist group, for those with Manage Server."""

    flood_limit: FloodLimit
    word_lists: WordLists
    remove_list: Callable[[int, str], Awaitable[tuple[str, list[LiveTable]]]]
    set_default_list: Callable[[int, str], Awaitable[str]]

    wordlist = app_commands.Group(
        name="wordlist",
        description="This server's word lists",
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @wordlist.command(description="The lists here, the default, and the words allowed or banned")
    async def show(self, interaction: discord.Interaction) -> None:
        answer = answer_to(interaction)
        server, names = (
            await self.word_lists.of_server(answer.guild),
            await self.word_lists.names(answer.guild),
        )
        default = await self.word_lists.default_name(answer.guild)
        lines = [
            f"**{name}**{f', {server.lists[name].size:,} words' if name in server.lists else ''}"
            + " (the default)" * (name == default)
            for name in names
        ]
        for ruling, words in (("Allowed", server.allowed), ("Banned", server.banned)):
            if words:
                lines.append(f"{ruling}: {listed(sorted(words), 50)}")
        await answer.send("\n".join(lines))

    @wordlist.command(description="Add a list from a file with a word on each line, such as your club's")
    @app_commands.describe(file="Text, CSV or gzip", name="What to call it; a list with the same name is replaced")
    @refusable
    async def upload(self, interaction: discord.Interaction, file: discord.Attachment, name: str | None = None) -> None:
        answer = _manager(interaction)
        if file.size > MAX_BYTES:
            raise Refusal(f"That file is over {MAX_BYTES // 2**20} MB, which is more than any word list needs.")
        await self.flood_limit.admit(answer.person, HEAVY)
        await answer.defer()
        try:
            added = await self.word_lists.upload(answer.guild, name, file.filename, file.read)
        except ListError as error:
            raise Refusal(plain(str(error))) from None
        report = "\n".join(map(plain, added.summary.splitlines()))
        done = f"Added **{added.name}**."
        if added.replaced:
            done += f" It replaces the earlier list of that name, which had {counted(added.replaced.size, 'word')}."
        await answer.send(f"{done} {report}\nPlay with `/new words:{added.name}`, or make it `/wordlist default`.")

    @wordlist.command(description="Choose the list that tables here use")
    @app_commands.describe(name="One of this server's lists")
    @refusable
    async def default(self, interaction: discord.Interaction, name: str) -> None:
        answer = _manager(interaction)
        name = await self.set_default_list(answer.guild, name)
        await answer.send(f"Tables here now use **{name}**. {_FROM_NEXT_HAND}")

    @wordlist.command(description="Delete a list that was uploaded here")
    @app_commands.describe(name="One of this server's lists")
    @refusable
    async def remove(self, interaction: discord.Interaction, name: str) -> None:
        answer = _manager(interaction)
        old_default = await self.word_lists.default_name(answer.guild)
        name, moved = await self.remove_list(answer.guild, name)
        default = await self.word_lists.default_name(answer.guild)
        now = f" It was the default, which is now **{default}**." if default != old_default else ""
        now += f" Tables that were waiting to play with it now use **{default}**." if moved else ""
        await answer.send(f"Removed **{name}**.{now} {_FROM_NEXT_HAND}")

    @default.autocomplete("name")
    @remove.autocomplete("name")
    async def _lists(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await list_choices(self.word_lists, interaction, typed)

    @wordlist.command(description="Allow a word here, whatever the list says")
    @app_commands.describe(word="The word to allow")
    @refusable
    async def allow(self, interaction: discord.Interaction, word: str) -> None:
        await self._rule(interaction, word, True, "is allowed here")

    @wordlist.command(description="Ban a word here, whatever the list says")
    @app_commands.describe(word="The word to ban")
    @refusable
    async def ban(self, interaction: discord.Interaction, word: str) -> None:
        await self._rule(interaction, word, False, "is banned here")

    @wordlist.command(description="Take back an allow or a ban")
    @app_commands.describe(word="The word to leave to the list again")
    @refusable
    async def reset(self, interaction: discord.Interaction, word: str) -> None:
        await self._rule(interaction, word, None, "is up to the list again")

    async def _rule(self, interaction: discord.Interaction, typed: str, allowed: bool | None, done: str) -> None:
        answer, word = _manager(interaction), one_word(typed)
        await self.word_lists.rule_on(answer.guild, word, allowed)
        await answer.send(f"{word} {done}. {_FROM_NEXT_HAND}")
