"""/tournament, and the buttons on a tournament's card."""

from dataclasses import dataclass
from typing import Literal

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Range
from discord.ext import commands

from cogs.commands.base import GameCog, choice, choices_of, on_press, refusable
from cogs.commands.club.strikes import Strikes
from cogs.commands.options import MOST_CHOICES, RANKED_VARIANT_CHOICES, MinWord, TileCount, TimeLimit
from cogs.commands.tile_language import chosen_tiles, tile_choices
from cogs.delivery.tournaments.calls import TournamentCalls
from cogs.delivery.tournaments.cards import TournamentCards
from cogs.delivery.transport.answer import Answer, answer_to, locale_of
from cogs.delivery.transport.buttons import GameButton, Press
from cogs.delivery.transport.diagnosis import NO_CHANNEL
from cogs.delivery.transport.permissions import require_seen_here
from cogs.delivery.transport.post import Post
from cogs.service.clock import Clock
from cogs.service.tournaments.tournaments import LiveTournament, Tournaments
from cogs.service.words.word_lists import WordLists
from engine.club.strikes import Target
from engine.replies import Refusal
from engine.rules import MAX_NAME, ruleset
from engine.text import described, in_lines, listed, plural, sentences, tr, verbatim
from engine.tournaments import entries
from engine.tournaments.rulings import NeedsConfirming
from engine.tournaments.tournament import ROUNDS, STARTS_IN, TABLE_SIZES, USUAL_TIME_LIMIT, make_plan
from engine.value import replace
from engine.views.tournament import round_title
from render.tournaments.cards import short_name, tournament_card
from render.tournaments.notices import proposal

_WHICH = described("Which one, if it is not this channel's")


@dataclass
class TournamentCommands(GameCog):
    """Opening and running a tournament, and taking part in one."""

    clock: Clock
    tournaments: Tournaments
    tournament_calls: TournamentCalls
    tournament_cards: TournamentCards
    strikes: Strikes
    word_lists: WordLists

    tournament = app_commands.Group(
        name="tournament",
        description=described("An evening of several rounds, which runs by itself"),
        guild_only=True,
    )

    @tournament.command(description=described("Open a tournament in this channel. You need not play in it"))
    @app_commands.describe(
        name=described("What to call it (the date)"),
        format=described("swiss: everyone plays every round, then a final. knockout: each table's winner goes on"),
        table_size=described("The most players at a table (4)"),
        rounds=described("For a Swiss: the rounds before the final (to suit the field)"),
        starts_in=described("Minutes until it starts by itself, up to 14 days (when you start it)"),
        variant=described("Standard, unless you choose another"),
        tiles=described("How many tiles are in each hand; fewer make it quicker (144)"),
        min_word=described("The shortest word allowed (2)"),
        check=described("live: bad words are marked as you build. final: they are checked only at Bananas"),
        time_limit=described("Minutes a hand, after which the fewest tiles remaining wins (20)"),
        watch=described("Let people who are not in a hand see its grids (yes)"),
        real_tiles=described("Play with real tiles: I seat everyone and keep the score, and deal nothing (no)"),
        language=described("The language of the tiles and words (this server's)"),
    )
    @app_commands.choices(
        format=choices_of(described("swiss"), described("knockout")),
        variant=RANKED_VARIANT_CHOICES,
    )
    @app_commands.autocomplete(language=tile_choices)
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
        real_tiles: bool = False,
        language: str | None = None,
    ) -> None:
        answer, clock = answer_to(interaction), self.clock
        await require_seen_here(interaction)
        language = chosen_tiles(interaction, language) or self.word_lists.language_of(answer.guild)
        rules = ruleset(
            variant, language=language, tiles=tiles, min_word=min_word, check=check, time_limit=time_limit, watch=watch
        )
        starts_at = clock.unix() + 60 * starts_in if starts_in else None
        plan = make_plan(rules, format, table_size, rounds, starts_at, real_tiles)
        title = " ".join((name or "").split()) or clock.today()
        await self.tournaments.open(answer.venue, title, answer.person, plan)
        when = tr("It starts by itself.") if starts_in else tr("Press **Start** when everyone has entered.")
        await answer.send(sentences(tr("Your tournament is open. To play in it yourself, press **Join**."), when))

    async def _choices(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        found = (live.tournament for live in self._matching(interaction.guild_id or 0, typed)[:MOST_CHOICES])
        return [
            choice(
                tr("{name} ({entrants} in it)", name=one.name, entrants=len(one.field)),
                f"#{one.id}",
                locale_of(interaction),
            )
            for one in found
        ]

    @tournament.command(description=described("Start the tournament here now. It runs by itself from then on"))
    @app_commands.describe(name=_WHICH)
    @app_commands.autocomplete(name=_choices)
    @refusable
    async def start(self, interaction: discord.Interaction, name: str = "") -> None:
        answer = answer_to(interaction)
        await self._start(answer, self._meant(answer, name))

    @tournament.command(
        description=described("The standings or the bracket of the tournament here, or of the last one")
    )
    @app_commands.describe(name=_WHICH)
    @app_commands.autocomplete(name=_choices)
    @refusable
    async def standings(self, interaction: discord.Interaction, name: str = "") -> None:
        answer = answer_to(interaction)
        live = await self._meant_or_last(answer, name)
        if live.tournament.rounds:
            await answer.send(await self._standings(answer, live, answer.locale))
        else:
            await answer.send(Post(page=tournament_card(live.tournament)))

    @tournament.command(description=described("Set or correct a table's winner, as for a hand played with real tiles"))
    @app_commands.describe(player=described("Who won. I then ask in which round"), name=_WHICH)
    @app_commands.autocomplete(name=_choices)
    @refusable
    async def winner(self, interaction: discord.Interaction, player: discord.User, name: str = "") -> None:
        answer = answer_to(interaction)
        tournament = (await self._meant_or_last(answer, name)).tournament
        entrant, buttons = tournament.number_of(player.id), []
        for number, round in reversed(list(enumerate(tournament.rounds, 1))):
            if entrant is not None and (index := round.table_of(entrant)) is not None:
                was = round.heats[index].winner
                so_far = tr("no winner yet") if was is None else tr("not {name}", name=tournament.entrants[was].shown)
                if was == entrant:
                    so_far = tr("disputed") if round.heats[index].disputed else tr("not a walkover")
                label = tr(
                    "{round}, table {table} ({so_far})",
                    round=round_title(tournament, number),
                    table=index + 1,
                    so_far=so_far,
                )
                if was != entrant or round.heats[index].disputed or not round.heats[index].played:
                    buttons.append(GameButton(Press("winner", tournament.id, number, str(entrant)), label))
        who, where = player.display_name, tournament.name
        if not buttons:
            raise Refusal(
                tr(
                    "{player} has no table in **{tournament}** that they have not won already.",
                    player=who,
                    tournament=where,
                )
            )
        question = tr(
            "Which table of **{tournament}** did **{player}** win? I will announce it.", player=who, tournament=where
        )
        await answer.send(Post(question, items=buttons))

    @tournament.command(
        description=described("Drop out of the tournament here, or as its organiser drop someone or let them back")
    )
    @app_commands.describe(
        player=described("You, unless you name someone"), undo=described("Let them back in"), name=_WHICH
    )
    @app_commands.autocomplete(name=_choices)
    @refusable
    async def drop(
        self, interaction: discord.Interaction, player: discord.User | None = None, undo: bool = False, name: str = ""
    ) -> None:
        answer, whom = answer_to(interaction), player or interaction.user
        live = self._meant(answer, name)
        if undo:
            await self.tournaments.let_back(live, whom.id, answer.person, answer.moderator)
            await answer.send(tr("{player} is back in.", player=whom.display_name))
        elif whom.id == answer.person:
            await self._withdraw(answer, live, sure=False)
        else:
            await self.tournaments.drop(live, whom.id, answer.person, answer.moderator)
            await answer.send(
                tr("Dropped {player}. The same command with `undo:true` lets them back.", player=whom.display_name)
            )

    @tournament.command(description=described("Call off the tournament here. The hands played still count"))
    @app_commands.describe(name=_WHICH)
    @app_commands.autocomplete(name=_choices)
    @refusable
    async def cancel(self, interaction: discord.Interaction, name: str = "") -> None:
        answer = answer_to(interaction)
        tournament = self._meant(answer, name).tournament
        entries.cancel(tournament, answer.person, answer.moderator)  # only to refuse now, and not after asking
        sure = GameButton(Press("calloff", tournament.id), tr("Call it off"), ButtonStyle.danger)
        hands = tr("Any hand under way is void.") if answer.moderator else tr("Any hand under way plays on without it.")
        question = sentences(
            tr("This ends **{tournament}** with no champion.", tournament=tournament.name), hands, tr("Call it off?")
        )
        await answer.send(Post(question, items=[sure]))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._channel_deleted(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        self._channel_deleted(thread.thread_id)

    def _channel_deleted(self, place: int) -> None:
        if live := self.tournaments.at(place):
            self.tournament_calls.channel_lost(live, NO_CHANNEL)

    @on_press("calloff")
    async def _cancel_pressed(self, answer: Answer, press: Press) -> None:
        await self.tournaments.cancel(await self._pressed(press), answer.person, answer.moderator)
        await answer.update(Post(tr("The tournament is called off.")))

    @on_press("enter")
    async def _enter(self, answer: Answer, press: Press) -> None:
        live = await self._pressed(press)
        await self.tournaments.enter(live, answer.person, answer.name)
        await self.tournament_calls.welcome(answer, live)

    @on_press("begin")
    async def _start_pressed(self, answer: Answer, press: Press) -> None:
        await self._start(answer, await self._pressed(press))

    @on_press("present")
    async def _ready(self, answer: Answer, press: Press) -> None:
        await self.tournament_calls.take_ready(answer, await self._pressed(press))

    @on_press("longer")
    async def _more_time(self, answer: Answer, press: Press) -> None:
        await self.tournaments.use(entries.give_time, await self._pressed(press), answer.person, answer.moderator)
        await answer.send(
            plural(
                "The ready check has {count} more minute.",
                "The ready check has {count} more minutes.",
                round(entries.MORE_TIME / 60),
            )
        )

    @on_press("roll")
    async def _call_roll(self, answer: Answer, press: Press) -> None:
        await self.tournaments.use(entries.call_roll, await self._pressed(press), answer.person, answer.moderator)
        await answer.send(tr("I am asking who is still here. The card shows who has answered."))

    @on_press("winner", r"\d+")
    async def _name_winner(self, answer: Answer, press: Press) -> None:
        """Its `hand` is the round, and its value the winner's number."""
        live = await self._pressed(press)
        try:
            await self._rule(answer, live, press, confirming=False)
        except NeedsConfirming as needs:
            if not answer.in_server:
                how = tr("To ask them, use `/tournament winner` in the server.")
                raise Refusal(sentences(needs.reply.text, how)) from None
            people = [person for n in needs.entrants if (person := live.tournament.entrants[n].person) > 0]
            question = proposal(live.tournament, press.hand, int(press.value), answer.name)
            mentions = listed(verbatim(f"<@{person}>") for person in people)
            confirm = GameButton(replace(press, action="concede"), tr("Confirm"), ButtonStyle.success)
            await answer.send(Post(in_lines(mentions, question), items=[confirm], pings=people), public=True)

    @on_press("concede", r"\d+")
    async def _confirm_winner(self, answer: Answer, press: Press) -> None:
        live = await self._pressed(press)
        try:
            await self._rule(answer, live, press, confirming=True)
        except NeedsConfirming as needs:
            if not needs.agreed:
                raise
            others = listed(short_name(live.tournament, number) for number in needs.entrants)
            await answer.send(tr("You have agreed. It still needs the word of {others}.", others=others))

    @on_press("object", r"\d+")
    async def _dispute(self, answer: Answer, press: Press) -> None:
        """Its `hand` is the round, and its value the table."""
        live = await self._pressed(press)
        await self.tournaments.dispute(live, press.hand, int(press.value), answer.person)
        await answer.send(tr("That ruling is set aside. Ask a moderator to settle it, with `/tournament winner`."))

    async def _rule(self, answer: Answer, live: LiveTournament, press: Press, confirming: bool) -> None:
        winner = int(press.value)
        await self.tournaments.rule(live, press.hand, winner, answer.person, answer.moderator, confirming)
        name = live.tournament.entrants[winner].shown
        if confirming:
            await answer.update(Post(tr("Confirmed: **{name}** won that table.", name=name)))
        else:
            await answer.send(
                tr("**{name}** is that table's winner. `/tournament winner` corrects a mistake.", name=name)
            )

    @on_press("withdraw")
    async def _withdraw_pressed(self, answer: Answer, press: Press) -> None:
        await self._withdraw(answer, await self._pressed(press), sure=press.value == "sure")

    @on_press("rows")
    async def _every_row(self, answer: Answer, press: Press) -> None:
        live = await self._pressed(press)
        await answer.send(await self._standings(answer, live, answer.locale))

    @on_press("ladder", r"\d+")
    async def _turn_page(self, answer: Answer, press: Press) -> None:
        live = await self._pressed(press)
        await answer.update(await self._standings(answer, live, answer.locale_in_place, int(press.value)))

    async def _standings(self, answer: Answer, live: LiveTournament, locale: str, page: int = 0) -> Post:
        struck = await self.strikes.note(live.venue.guild, Target("tournament", live.tournament.id))
        return replace(await self.tournament_cards.standings(live, locale, page, answer.person), content=struck)

    async def _start(self, answer: Answer, live: LiveTournament) -> None:
        await self.tournaments.use(entries.start, live, answer.person, answer.moderator)
        await answer.send(tr("It has started, and runs by itself from here."))

    async def _withdraw(self, answer: Answer, live: LiveTournament, sure: bool) -> None:
        tournament = live.tournament
        if tournament.stage == "running" and not sure:
            entries.drop(tournament, answer.person, answer.person)  # only to refuse now, and not after asking
            button = GameButton(Press("withdraw", tournament.id, value="sure"), tr("Drop out"), ButtonStyle.danger)
            await answer.send(
                Post(tr("You would lose any hand that you are in, and play no more. Drop out?"), items=[button])
            )
        else:
            await self.tournaments.drop(live, answer.person, answer.person)
            await answer.send(tr("You have dropped out."))

    def _matching(self, guild: int, typed: str) -> list[LiveTournament]:
        """The server's open tournaments that the text picks out: a choice's value, or a name or part of one."""
        wanted = typed.strip().casefold()
        open = [live for live in self.tournaments if live.venue.guild == guild and not live.tournament.ended]
        exact = [live for live in open if wanted in (f"#{live.tournament.id}", live.tournament.name.casefold())]
        return exact or [live for live in open if wanted in live.tournament.name.casefold()]

    def _meant(self, answer: Answer, name: str) -> LiveTournament:
        """The one named, or else the channel's, or else the only one in the server."""
        if not name and (live := self.tournaments.at(answer.venue.place)):
            return live
        found = self._matching(answer.guild, name)
        if len(found) > 1:
            raise Refusal(tr("That could be more than one tournament. Pick it from the list under `name`."))
        if not found:
            raise Refusal(tr("There is no such tournament open in this server. `/tournament open` opens one."))
        return found[0]

    async def _meant_or_last(self, answer: Answer, name: str) -> LiveTournament:
        tournaments = self.tournaments
        last = None if name or tournaments.at(answer.venue.place) else await tournaments.latest(answer.venue)
        return last or self._meant(answer, name)

    async def _pressed(self, press: Press) -> LiveTournament:
        live = await self.tournaments.find(press.table)
        if live is None:
            raise Refusal(tr("That tournament is over."))
        return live
