"""/standings and /stats."""

from typing import Literal

import discord
from discord import app_commands

from cogs.commands.base import GameCog, on_press, refusable
from cogs.commands.options import (
    VARIANT_CHOICES,
)
from cogs.delivery.buttons import GameButton, Press
from cogs.delivery.interactions import Answer, answer_to
from cogs.delivery.message import Post
from engine.replies import Refusal
from engine.rules import VARIANTS
from engine.state.series import Ranking
from engine.views.public import table_view
from render import records
from render.standings import standings

_PAGE = 10
_RANKINGS: tuple[Ranking, ...] = ("played", "recorded", "computers")


class Standings(GameCog):
    """Shows a series, a server's leaderboard or a person's record."""

    @app_commands.command(
        description="This table's series hand by hand, or the server's leaderboard", extras={"public": True}
    )
    @app_commands.describe(
        scope="The series here if there is one, and otherwise the server",
        period="For the server's leaderboard",
        variant="Only this variant, on the server's leaderboard",
    )
    @app_commands.choices(variant=[choice for choice in VARIANT_CHOICES if choice.value != "solitaire"])
    @refusable
    async def standings(
        self,
        interaction: discord.Interaction,
        scope: Literal["series", "server"] | None = None,
        period: Literal["all time", "this month"] | None = None,
        variant: str | None = None,
    ) -> None:
        answer = answer_to(interaction)
        live = self.table_here(answer)
        if scope == "server" or (scope is None and (period or variant or (live is None and answer.in_server))):
            month = self.service.clock.today()[:7] if period == "this month" else ""
            await answer.send(await self._leaderboard(answer, 0, month, variant or ""))
            return
        live = live or await self.service.tables.latest_at(answer.venue)
        if live is None:
            raise Refusal("No series has been played here yet.")
        server = [GameButton(Press("leaderboard", value="0,,"), "Server leaderboard")] if answer.in_server else []
        await answer.send(Post(page=standings(table_view(live.table, self.service.clock.game())), items=server))

    @on_press("leaderboard")
    async def _turn_page(self, answer: Answer, press: Press) -> None:
        # Previous and Next add their label, which keeps their ids apart; the button under a series has none.
        page, month, variant, *label = press.value.split(",")
        post = await self._leaderboard(answer, int(page), month, variant)
        await (answer.update(post) if label else answer.send(post))

    async def _leaderboard(self, answer: Answer, page: int, month: str, variant: str) -> Post:
        if not answer.in_server:
            raise Refusal("A leaderboard belongs to a server, so ask for it there.")
        ask = self.service.records.leaderboard
        boards = [await ask(answer.guild, ranking, month, variant, page * _PAGE, _PAGE) for ranking in _RANKINGS]
        scope = " · ".join(filter(None, (month or "all time", variant and VARIANTS[variant].title)))
        more = max(total for _, total in boards) > (page + 1) * _PAGE
        turns = [
            GameButton(Press("leaderboard", value=f"{max(0, to)},{month},{variant},{label}"), label, enabled=can)
            for label, to, can in (("Previous", page - 1, page > 0), ("Next", page + 1, more))
        ]
        shown = records.leaderboard(scope, page * _PAGE + 1, *(scores for scores, _ in boards))
        return Post(page=shown, items=turns if page or more else ())

    @app_commands.command(
        description="A person's hands, series, head-to-head and solitaire bests", extras={"public": True}
    )
    @app_commands.describe(player="You, unless you name someone", against="Only the head-to-head with this person")
    @refusable
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None, against: discord.User | None = None
    ) -> None:
        answer, person = answer_to(interaction), player or interaction.user
        if not answer.in_server and person.id != answer.person:
            raise Refusal("Ask for someone else's stats in a server that you share.")
        found = await self.service.records.stats(answer.guild, person.id, against.id if against else None)
        await answer.send(
            Post(page=records.stats(person.display_name, "in this server" if answer.in_server else "in DMs", found))
        )
