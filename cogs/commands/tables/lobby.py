"""/new and /split, and the buttons that add a computer or start a hand."""

from dataclasses import dataclass
from typing import Any

import discord
from cachetools import LRUCache
from discord import ButtonStyle, app_commands
from discord.app_commands import Range

from cogs.commands.base import TableCog, choices_of, on_press, refusable
from cogs.commands.options import VARIANT_CHOICES, list_choices, with_house_rules
from cogs.commands.tile_language import chosen_tiles, tile_choices
from cogs.delivery.play.boards import Boards
from cogs.delivery.play.notices import Notices, without_dms
from cogs.delivery.tables import controls
from cogs.delivery.tournaments.calls import TournamentCalls
from cogs.delivery.transport.answer import Answer, answer_to
from cogs.delivery.transport.buttons import GameButton, Press, button_for, link
from cogs.delivery.transport.permissions import require_seen_at, require_seen_here
from cogs.delivery.transport.post import Post
from cogs.delivery.transport.presence import Presences
from cogs.service.clock import Clock
from cogs.service.tables.index import LiveTable
from cogs.service.tables.seating import Seating
from cogs.service.tournaments.tournaments import Tournaments
from cogs.service.words.word_lists import WordLists
from data.venue import NO_SERVER
from engine.actions.tables.deal import is_alone
from engine.actions.tables.seats import is_full
from engine.commands import AddComputer, Leave, RemoveComputers
from engine.replies import Refusal, Reply
from engine.rules import MAX_NAME, OPTIONS, RANGES, Ruleset, ruleset
from engine.text import described, in_lines, named, plural, sentences, tr
from engine.value import Value, replace
from engine.views.public import table_view
from render.tables.table_list import label, summary
from wordlists.language import language_name

_MOST_WAITING = 1000


class _Wanted(Value):
    """A table that someone has asked for. It is too much for a button's id, so it waits in memory."""

    rules: Ruleset
    name: str = ""


@dataclass
class Lobby(TableCog):
    """Opens tables and starts hands."""

    clock: Clock
    word_lists: WordLists
    seating: Seating
    tournaments: Tournaments
    presences: Presences
    boards: Boards
    notices: Notices
    tournament_calls: TournamentCalls

    def __post_init__(self) -> None:
        self._wanted: LRUCache[int, _Wanted] = LRUCache(_MOST_WAITING)  # by the id of the `/new` that asked

    @app_commands.command(description=described("Open a table here. Every option can be left out"))
    @app_commands.describe(
        variant=described("Standard, unless you choose another"),
        name=described("What to call the series, so that /standings can find it"),
        **{name: option.description for name, option in OPTIONS.items()},
    )
    @app_commands.choices(
        variant=VARIANT_CHOICES,
        check=choices_of(described("live"), described("final")),
        bunch_count=choices_of(described("exact"), described("hidden")),
    )
    @app_commands.autocomplete(language=tile_choices)
    @refusable
    @with_house_rules
    async def new(
        self,
        interaction: discord.Interaction,
        /,
        variant: str = "standard",
        *,
        name: Range[str, 1, MAX_NAME] | None = None,
        **house_rules: Any,
    ) -> None:
        answer = answer_to(interaction)
        language = chosen_tiles(interaction, house_rules.pop("language"))
        if words := house_rules["words"]:
            house_rules["words"], language = await self.word_lists.checked(answer.guild, words, language)
        language = language or (await self.seating.usual_rules(variant, answer.person, answer.guild)).language
        rules = ruleset(variant, language=language, **house_rules)
        wanted = _Wanted(rules, " ".join((name or "").split()))
        self.seating.require_no_hand(answer.person)
        others = [live for live in self.seating.in_use(answer.venue) if not live.table.only_recorded]
        if others and answer.in_server and not rules.solo:
            self._wanted[interaction.id] = wanted
            await answer.send(self._join_or_open(answer, others))
        else:
            await self._open(answer, wanted)

    def _join_or_open(self, answer: Answer, others: list[LiveTable]) -> Post:
        views = [table_view(live.table, self.clock.game()) for live in others]
        joins = [
            button_for(view, "join", tr("Join {table}", table=label(view)))
            for live, view in zip(others, views, strict=True)
            if live not in self.tables.seated_at(answer.person) and not is_full(live.table)
        ]
        another = GameButton(
            Press("another", value=str(answer.interaction.id)), tr("Open another"), ButtonStyle.primary
        )
        if len(others) == 1:
            heading = tr("A table is open here already.")
        else:
            heading = plural(
                "{count} table is open here already.", "{count} tables are open here already.", len(others)
            )
        return Post(in_lines(heading, *map(summary, views)), items=[*joins, another])

    @on_press("another", r"\d*")
    async def _open_another(self, answer: Answer, press: Press) -> None:
        """Beside a full table it has that table's rules, and after `/new` those that were asked for."""
        if press.table:
            wanted: _Wanted | None = _Wanted((await self.pressed_table(press)).table.rules)
        else:
            wanted = self._wanted.pop(int(press.value), None)
        if wanted is None:
            raise Refusal(tr("That offer has been used, or has lapsed. Use `/new` again."))
        await self._open(answer, wanted)

    @new.autocomplete("best_of")
    async def _usual_series(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[int]]:
        least, most = RANGES["best_of"]
        lengths = [int(typed)] if str(typed).isdecimal() and least <= int(typed) <= most else [3, 5, 10]
        return [app_commands.Choice(name=str(length), value=length) for length in lengths]

    @new.autocomplete("words")
    async def _lists(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await list_choices(self.word_lists, interaction, typed)

    @app_commands.command(description=described("Start the hand, or say that you are ready for the next"))
    @refusable
    async def split(self, interaction: discord.Interaction) -> None:
        answer = answer_to(interaction)
        live, tournament = self.table_here(answer), self.tournaments.awaiting(answer.person)
        played_here = live in self.tables.seated_at(answer.person) and not live.table.only_recorded
        if tournament:
            await self.tournament_calls.take_ready(answer, tournament)
        elif live is None or (live.table.phase == "over" and not played_here):
            variant = "standard" if answer.in_server else "solitaire"
            await self._open(answer, _Wanted(await self.seating.usual_rules(variant, answer.person, answer.guild)))
        else:
            await self._split(answer, live)

    async def _open(self, answer: Answer, wanted: _Wanted) -> None:
        rules = wanted.rules
        self.seating.require_no_hand(answer.person)
        if rules.solo:
            live, reply = await self.seating.solitaire(rules, answer.person, answer.name, opened_in=answer.guild)
            await self._started(answer, live, reply)
            return
        await require_seen_here(answer.interaction)
        live = await self.seating.new(answer.venue, rules, answer.person, answer.name, series_name=wanted.name)
        await self.notices.welcome(answer, live, tr("Your table is open."))

    @on_press("split")
    async def _split_pressed(self, answer: Answer, press: Press) -> None:
        await self._split(answer, await self.pressed_table(press), only_ready=True)

    @on_press("without")
    async def _start_without(self, answer: Answer, press: Press) -> None:
        live = await self.pressed_table(press)
        if live.table.hand_number != press.hand:
            raise Refusal(tr("That hand has been dealt already."))
        await self._split(answer, live)

    async def _split(self, answer: Answer, live: LiveTable, only_ready: bool = False) -> None:
        if live.table.is_decided:  # a rematch is a new table
            here = live.venue == answer.venue
            await (
                require_seen_here(answer.interaction)
                if here
                else require_seen_at(answer.interaction.client, live.venue)
            )
        live, reply = await self.seating.split(live, answer.person, only_ready=only_ready)
        if is_alone(live.table, answer.person) and not self.tables.racing(answer.person):
            solitaire = GameButton(Press("solitaire", live.table.id), tr("Play a solitaire"))
            computer = GameButton(Press("computer", live.table.id), tr("Add computer"))
            await answer.send(Post(reply.text, items=[computer, solitaire]))
        elif reply.ok and live.table.phase == "playing":
            await self._started(answer, live, reply)
        else:
            items = controls.start_without(table_view(live.table, 0)) if reply.ok else []
            window = await answer.send(Post(named(reply.text, live.table.players), items=items))
            if reply.ok and answer.in_server:
                self.presences[answer.person].got_window(window)  # where their board goes if their DMs are closed

    async def _started(self, answer: Answer, live: LiveTable, reply: Reply) -> None:
        presence = self.presences[answer.person]
        if self.boards.has_board(live, answer.person) and live.table.phase == "playing":
            await self.boards.answer(answer, live, dm_too=True)
            return
        text, person = named(reply.text, live.table.players), presence.person
        if not answer.in_server or not reply.ok:
            await answer.send(sentences(text, tr("Your board comes when the countdown ends.")) if reply.ok else text)
        elif person.dm_closed or person.dm_channel is None:
            text = in_lines(sentences(text, tr("Your board will appear here.")), without_dms(presence))
            presence.got_window(await answer.send(text))
        else:
            await answer.send(Post(text, items=[link(tr("Open my board"), NO_SERVER, person.dm_channel)]))

    @on_press("solitaire")
    async def _solitaire_pressed(self, answer: Answer, press: Press) -> None:
        rules = await self.seating.usual_rules("solitaire", answer.person, answer.guild)
        lobby = await self.tables.find(press.table)
        if lobby and lobby.table.rules.language != self.seating.servers_language(lobby.venue.guild):
            rules = replace(rules, language=lobby.table.rules.language)  # as it was asked for
        await self._open(answer, _Wanted(rules))
        if lobby and lobby.table.phase == "lobby" and is_alone(lobby.table, answer.person):
            await self.tables.submit(lobby, Leave(answer.person))

    @on_press("race", r"\d+")
    async def _race_chosen(self, answer: Answer, press: Press) -> None:
        live = await self.seating.against_computer(answer.person, answer.name, int(press.value))
        await self._split(answer, live)

    @on_press("computer")
    async def _offer_levels(self, answer: Answer, press: Press) -> None:
        live = await self.pressed_table(press)
        await answer.send(Post(tr("Add a computer:"), items=controls.computer_levels(table_view(live.table, 0))))

    @on_press("level", r"\d+")
    async def _level_chosen(self, answer: Answer, press: Press) -> None:
        live, level = await self.pressed_table(press), int(press.value)
        command = AddComputer(answer.person, level) if level else RemoveComputers(answer.person)
        reply = await self.tables.submit(live, command)
        split = GameButton(Press("split", live.table.id), tr("Split"), ButtonStyle.success)
        items = [split, *controls.computer_levels(table_view(live.table, 0))] if reply.ok else []
        text = named(reply.text, live.table.players)
        if reply.ok and level and not await self.seating.computers_can_play(live):
            text = in_lines(
                text,
                tr(
                    "⚠️ Computers know only everyday {language} here, and this table's word list has little of it. "
                    "It will hardly play.",
                    language=language_name(live.table.rules.language),
                ),
            )
        await answer.update(Post(text, items=items))
