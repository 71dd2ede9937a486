"""/settings, /export and /forget-me."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal

import discord
from discord import app_commands

from cogs.commands.base import GameCog, on_press, refusable
from cogs.delivery.transport.answer import Answer, answer_to
from cogs.delivery.transport.buttons import GameButton, Press
from cogs.delivery.transport.post import Post, Upload
from cogs.service.people.flood_limit import HEAVY, FloodLimit
from cogs.service.people.preferences import Preferences
from cogs.service.records.records import Records
from data.people.people import Person
from engine.actions.records.recording import FORGOTTEN
from engine.replies import Refusal


def _described(person: Person) -> str:
    auto_peel, text_board = ("on" if setting else "off" for setting in (person.auto_peel, person.text_board))
    return f"Your settings: auto-peel {auto_peel}, text board {text_board}, {person.theme} theme."


@dataclass
class Personal(GameCog):
    """A person's own settings and data."""

    flood_limit: FloodLimit
    preferences: Preferences
    records: Records
    forget: Callable[[int], Awaitable[None]]

    @app_commands.command(description="Your own settings. With no option, shows them")
    @app_commands.describe(
        auto_peel="Peel for me as soon as a move makes it possible",
        text_board="My grid as a list of words, for a screen reader, in place of the picture",
        theme="The picture's colours",
    )
    @refusable
    async def settings(
        self,
        interaction: discord.Interaction,
        auto_peel: bool | None = None,
        text_board: bool | None = None,
        theme: Literal["dark", "light"] | None = None,
    ) -> None:
        chosen = {"auto_peel": auto_peel, "text_board": text_board, "theme": theme}
        person = await self.preferences.choose(
            interaction.user.id, **{k: v for k, v in chosen.items() if v is not None}
        )
        await answer_to(interaction).send(_described(person))

    @app_commands.command(description="Results as a spreadsheet file: your own, or for a moderator the server's")
    @app_commands.describe(scope="The server's if you have Manage Server, and otherwise your own")
    @refusable
    async def export(self, interaction: discord.Interaction, scope: Literal["server", "mine"] | None = None) -> None:
        answer, records = answer_to(interaction), self.records
        manager = answer.in_server and interaction.permissions.manage_guild
        if scope == "server" and not manager:
            raise Refusal(
                "Exporting a server's results takes Manage Server, in that server. `scope: mine` gives yours."
            )
        await self.flood_limit.admit(answer.person, HEAVY)
        await answer.defer()
        if manager and scope != "mine":
            text = "This server's results, a row for each player in each hand."
            file = await records.export("server", answer.guild)
        else:
            person = await self.preferences.look_up(answer.person)
            text = f"Your results, from every server and DM. {_described(person)}"
            file = await records.export("person", answer.person)
        await answer.send(Post(text, upload=Upload(*file)))

    @app_commands.command(name="forget-me", description="Remove your name and id from everything that I have stored")
    async def forget_me(self, interaction: discord.Interaction) -> None:
        sure = GameButton(Press("forget", value=str(interaction.user.id)), "Forget me", discord.ButtonStyle.danger)
        text = (
            "This takes you out of any table, and removes your name, id, settings, bests and streak, in every server. "
            f"In others' records you become “{FORGOTTEN}”. It cannot be undone: `/export` first if you want a copy."
        )
        await answer_to(interaction).send(Post(text, items=[sure]))

    @on_press("forget")
    async def _forget(self, answer: Answer, press: Press) -> None:
        if press.value != str(answer.person):
            raise Refusal("That button is someone else's.")
        await self.forget(answer.person)
        await answer.update(Post("Done: I have forgotten you. Messages already in Discord stay as they are."))
