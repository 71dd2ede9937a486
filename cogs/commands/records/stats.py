"""/stats: one person's record."""

from dataclasses import dataclass

import discord
from discord import app_commands

from cogs.commands.base import GameCog, on_press, refusable
from cogs.commands.paging import page_buttons
from cogs.delivery.transport.answer import Answer, answer_to
from cogs.delivery.transport.buttons import Press
from cogs.delivery.transport.post import Post, Upload
from cogs.service.clock import Clock
from cogs.service.club.ratings import NotRatedYet, Ratings
from cogs.service.records.records import Records
from cogs.service.tournaments.tournaments import Tournaments
from data.records.records import RecordStore
from engine.replies import Refusal
from engine.state.names import shown_name
from engine.text import NOTHING, Text, described, plain, tr
from render.club import ratings
from render.pictures.rating_plot import rating_plot_png
from render.records import stats as records


@dataclass
class PersonalStats(GameCog):
    """Shows a person's record in a server, or in a DM their own from everywhere."""

    clock: Clock
    ratings: Ratings
    records: Records
    results: RecordStore
    tournaments: Tournaments

    @app_commands.command(
        description=described("A person's hands, series, rating, dailies, head-to-head and solitaire bests"),
        extras={"public": True},
    )
    @app_commands.describe(
        player=described("You, unless you name someone"), against=described("Only the head-to-head with this person")
    )
    @refusable
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None, against: discord.User | None = None
    ) -> None:
        answer, person = answer_to(interaction), player or interaction.user
        if not answer.in_server and person.id != answer.person:
            raise Refusal(tr("Ask for someone else's stats in a server that you share."))
        await answer.send(
            await self._stats(answer, person.id, plain(person.display_name), against.id if against else 0, 0)
        )

    @on_press("stats", r"\d+,\d+,\d+,[^,]*")
    async def _turn_page(self, answer: Answer, press: Press) -> None:
        page, person, against = map(int, press.value.split(",")[:3])
        name = answer.name if person == answer.person else await self.results.name(answer.guild, person)
        await answer.update(await self._stats(answer, person, shown_name(person, name), against, page))

    async def _stats(self, answer: Answer, person: int, name: Text, against: int, page: int) -> Post:
        """`against` is 0 for every rival."""
        record = await self.results.stats(answer.guild, person, against or None)
        daily = await self.records.daily_record(person, self.clock.today())
        where = tr("in this server") if answer.in_server else tr("in every server and DM")
        turns = page_buttons(
            page,
            records.stats_pages(record),
            lambda to, way: Press("stats", value=f"{to},{person},{against},{way}"),
        )
        titles = await self.tournaments.titles(answer.guild or None, person)
        rating, plot = await self._rating(answer, person, name)
        text = records.stats(name, where, record, daily, rating, titles, page, answer.person)
        return Post(page=text, upload=plot, items=turns)

    async def _rating(self, answer: Answer, person: int, name: Text) -> tuple[Text, Upload | None]:
        """Their rating in words and as a plot. It belongs to a server, so a DM has none."""
        try:
            history = await self.ratings.history(answer.guild, person) if answer.in_server else []
        except NotRatedYet as refusal:
            return refusal.reply.text, None
        if not history:
            return NOTHING, None
        words = ratings.summary(history)
        caption = tr("A plot of the rating after each hand. {summary}.", summary=words)
        return words, Upload("rating.png", rating_plot_png(name, history, answer.locale), caption)
