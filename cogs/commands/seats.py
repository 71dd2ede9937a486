"""/join and /leave, and their buttons."""

import discord
from discord import app_commands

from cogs.commands.base import GameCog, on_press, refusable, tell
from cogs.delivery.buttons import GameButton, Press
from cogs.delivery.interactions import Answer, answer_to
from cogs.delivery.message import Post
from cogs.service.tables import LiveTable
from engine.commands import Leave
from engine.replies import Refusal


def _leave_button(live: LiveTable, label: str) -> GameButton:
    return GameButton(Press("leave", live.table.id, value="sure"), label, discord.ButtonStyle.danger)


class Seats(GameCog):
    """Sitting down at a table, and getting up from it."""

    @app_commands.command(description="Sit down at this channel's table")
    @refusable
    async def join(self, interaction: discord.Interaction) -> None:
        answer = answer_to(interaction)
        await self._join(answer, self.require_table(answer))

    @app_commands.command(description="Leave your table. In mid-hand, that is a loss")
    @refusable
    async def leave(self, interaction: discord.Interaction) -> None:
        answer = answer_to(interaction)
        here, racing = self.table_here(answer), self.service.tables.racing(answer.person)
        seated_here = here in self.service.tables.seated_at(answer.person) and here.table.phase != "over"
        if racing and here and seated_here and racing is not here:
            choices = [_leave_button(racing, "My live hand"), _leave_button(here, "This channel's table")]
            await answer.send(
                Post("You are at this table, and in a hand at another. Which do you leave?", items=choices)
            )
        elif racing and racing.table.rules.day:
            await self._ask_before_leaving(answer, racing)
        elif live := racing or here:
            await self._leave(answer, live)
        else:
            raise Refusal("You are not at a table here.")

    @on_press("join")
    async def _join_pressed(self, answer: Answer, press: Press) -> None:
        live, racing = await self.pressed_table(press), self.service.tables.racing(answer.person)
        if press.value == "abandon" and racing and racing.table.rules.solo and not live.table.closed:
            await self.service.tables.submit(racing, Leave(answer.person))
        await self._join(answer, live)

    async def _join(self, answer: Answer, live: LiveTable) -> None:
        racing = self.service.tables.racing(answer.person)
        if (
            racing
            and racing.table.rules.solo
            and racing is not live
            and live not in self.service.tables.seated_at(answer.person)
        ):
            abandon = GameButton(Press("join", live.table.id, value="abandon"), "Abandon it and join")
            what = "the daily" if racing.table.rules.day else "a solitaire"
            await answer.send(Post(f"You are in the middle of {what}.", items=[abandon]))
            return
        reply = await self.service.seating.join(live, answer.person, answer.name)
        if reply.ok:
            await self.delivery.notices.welcome(answer, live, reply.text)
        else:
            await tell(answer, live, reply)

    @on_press("leave")
    async def _leave_pressed(self, answer: Answer, press: Press) -> None:
        live = await self.pressed_table(press)
        if live is self.service.tables.racing(answer.person) and press.value != "sure":
            await self._ask_before_leaving(answer, live)
        else:
            await self._leave(answer, live)

    async def _ask_before_leaving(self, answer: Answer, live: LiveTable) -> None:
        cost = "gives up this attempt at the daily" if live.table.rules.day else "is a loss"
        await answer.send(Post(f"Leaving in mid-hand {cost}. Leave?", items=[_leave_button(live, "Leave")]))

    async def _leave(self, answer: Answer, live: LiveTable) -> None:
        await tell(answer, live, await self.service.tables.submit(live, Leave(answer.person), answer.interaction.id))
