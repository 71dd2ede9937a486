"""/tournament, and the buttons on a tournament's card."""

from typing import Literal

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Range

from cogs.commands.base import GameCog, on_press, refusable
from cogs.commands.options import VARIANT_CHOICES, MinWord, TileCount, TimeLimit
from cogs.delivery.buttons import GameButton, Press
from cogs.delivery.interactions import Answer, answer_to
from cogs.delivery.message import Post
from cogs.delivery.permissions import require_seen_here
from cogs.service.tournaments import LiveTournament
from engine.club import entries
from engine.club.tournament import ROUNDS, STARTS_IN, TABLE_SIZES, USUAL_TIME_LIMIT, make_plan
from engine.replies import Refusal
from engine.rules import MAX_NAME, ruleset
from render.text import plain
from render.tournaments import tournament_card


class TournamentCommands(GameCog):
    """Opening and running a tournament, and taking part in one."""

    tournament = app_commands.Group(
        name="tournament",
        description="An evening of several rounds, which runs by itself",
        guild_only=True,
    )

    @tournament.command(description="Open a tournament in this channel. You need not play in it")
    @app_commands.describe(
        name="What to call it (the date)",
        format="swiss: everyone plays every round, then a final. knockout: each table's winner goes on",
        table_size="The most players at a table (4)",
        rounds="For a Swiss: the rounds before the final (to suit the field)",
        starts_in="Minutes until it starts by itself, up to 14 days (when you start it)",
        variant="Standard, unless you choose another",
        tiles="How many tiles are in each hand; fewer make it quicker (144)",
        min_word="The shortest word allowed (2)",
        check="live: bad words are marked as you build. final: they are checked only at Bananas",
        time_limit=f"Minutes a hand, after which the fewest tiles remaining wins ({USUAL_TIME_LIMIT})",
        watch="Let people who are not in a hand see its grids (yes)",
    )
    @app_commands.choices(variant=[choice for choice in VARIANT_CHOICES if choice.value != "solitaire"])
    @refusable
    async def open(
        self,
        interaction: discord.Interaction,
        name: Range[str, 1, MAX_NAME] | None = None,
        format: Literal["swiss", "knockout"] = "swiss",
        table_size: Range[int, TABLE_SIZES.least, TABLE_SIZES.most] | None = None,
        rounds: Range[int, ROUNDS.least, ROUNDS.most] | None = None,
        starts_in: Range[int, STARTS_IN.least, STARTS_IN.most] | None = None,
        variant: str = "standard",
        tiles: TileCount | None = None,
        min_word: MinWord | None = None,
        check: Literal["live", "final"] | None = None,
        time_limit: TimeLimit = USUAL_TIME_LIMIT,
        watch: bool = True,
    ) -> None:
        answer, clock = _in_server(interaction), self.service.clock
        await require_seen_here(interaction)
        rules = ruleset(variant, tiles=tiles, min_word=min_word, check=check, time_limit=time_limit, watch=watch)
        plan = make_plan(rules, format, table_size, rounds, clock.unix() + 60 * starts_in if starts_in else None)
        title = " ".join((name or "").split()) or clock.today()
        await self.service.tournaments.open(answer.venue, title, answer.person, plan)
        when = "It starts by itself." if starts_in else "Press **Start** when everyone has entered."
        await answer.send(f"Your tournament is open. To play in it yourself, press **Join**. {when}")

    @tournament.command(description="Start the tournament here now. It runs by itself from then on")
    @refusable
    async def start(self, interaction: discord.Interaction) -> None:
        answer = _in_server(interaction)
        await self._start(answer, self._here(answer))

    @tournament.command(description="The standings or the bracket of the tournament here, or of the last one")
    @refusable
    async def standings(self, interaction: discord.Interaction) -> None:
        answer, tournaments = _in_server(interaction), self.service.tournaments
        live = tournaments.at(answer.venue.place) or await tournaments.latest(answer.venue)
        if live is None:
            raise Refusal("No tournament has been played in this server. `/tournament open` opens one.")
        if live.tournament.rounds:
            await answer.send(await self.delivery.tournament_cards.standings(live, 0, answer.person))
        else:
            await answer.send(Post(page=tournament_card(live.tournament)))

    @tournament.command(description="Drop out of the tournament here, or as its organiser drop someone else")
    @app_commands.describe(player="You, unless you name someone")
    @refusable
    async def drop(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        answer = _in_server(interaction)
        live = self._here(answer)
        if player is None or player.id == answer.person:
            await self._withdraw(answer, live, sure=False)
        else:
            await self.service.tournaments.drop(live, player.id, answer.person, answer.moderator)
            await answer.send(f"Dropped {plain(player.display_name)}.")

    @tournament.command(description="Call off the tournament here. The hands played still count in /stats")
    @refusable
    async def cancel(self, interaction: discord.Interaction) -> None:
        answer = _in_server(interaction)
        tournament = self._here(answer).tournament
        entries.cancel(tournament, answer.person, answer.moderator)  # only to refuse now, and not after asking
        sure = GameButton(Press("calloff", tournament.id), "Call it off", ButtonStyle.danger)
        question = (
            f"This ends **{plain(tournament.name)}** with no champion, and voids any hand under way. Call it off?"
        )
        await answer.send(Post(question, items=[sure]))

    @on_press("calloff")
    async def _cancel_pressed(self, answer: Answer, press: Press) -> None:
        await self.service.tournaments.cancel(await self._pressed(press), answer.person, answer.moderator)
        await answer.update(Post("The tournament is called off."))

    @on_press("enter")
    async def _enter(self, answer: Answer, press: Press) -> None:
        live = await self._pressed(press)
        await self.service.tournaments.enter(live, answer.person, answer.name)
        await self.delivery.tournament_calls.welcome(answer, live)

    @on_press("begin")
    async def _start_pressed(self, answer: Answer, press: Press) -> None:
        await self._start(answer, await self._pressed(press))

    @on_press("present")
    async def _ready(self, answer: Answer, press: Press) -> None:
        await self.service.tournaments.say_ready(await self._pressed(press), answer.person)
        await self.delivery.tournament_calls.answer_ready(answer)

    @on_press("withdraw")
    async def _withdraw_pressed(self, answer: Answer, press: Press) -> None:
        await self._withdraw(answer, await self._pressed(press), sure=press.value == "sure")

    @on_press("rows")
    async def _every_row(self, answer: Answer, press: Press) -> None:
        live = await self._pressed(press)
        await answer.send(await self.delivery.tournament_cards.standings(live, 0, answer.person))

    @on_press("ladder")
    async def _turn_page(self, answer: Answer, press: Press) -> None:
        live = await self._pressed(press)
        await answer.update(await self.delivery.tournament_cards.standings(live, int(press.value), answer.person))

    async def _start(self, answer: Answer, live: LiveTournament) -> None:
        await self.service.tournaments.start(live, answer.person, answer.moderator)
        await answer.send("It has started, and runs by itself from here.")

    async def _withdraw(self, answer: Answer, live: LiveTournament, sure: bool) -> None:
        tournament = live.tournament
        if tournament.stage == "running" and not sure:
            entries.drop(tournament, answer.person, answer.person)  # only to refuse now, and not after asking
            button = GameButton(Press("withdraw", tournament.id, value="sure"), "Drop out", ButtonStyle.danger)
            await answer.send(
                Post("You would lose any hand that you are in, and play no more. Drop out?", items=[button])
            )
        else:
            await self.service.tournaments.drop(live, answer.person, answer.person)
            await answer.send("You have dropped out.")

    def _here(self, answer: Answer) -> LiveTournament:
        """The channel's, or else the only one in the server."""
        tournaments = self.service.tournaments
        in_server = [live for live in tournaments if live.venue.guild == answer.guild and not live.tournament.ended]
        live = tournaments.at(answer.venue.place) or (in_server[0] if len(in_server) == 1 else None)
        if live is None:
            raise Refusal("There is no tournament in this channel. `/tournament open` opens one.")
        return live

    async def _pressed(self, press: Press) -> LiveTournament:
        live = await self.service.tournaments.find(press.table)
        if live is None:
            raise Refusal("That tournament is over.")
        return live


def _in_server(interaction: discord.Interaction) -> Answer:
    answer = answer_to(interaction)
    if not answer.in_server:
        raise Refusal("A tournament belongs to a server, so use this there.")
    return answer
