"""/new, /join, /leave and /split, and the buttons on a table's card."""

from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from cogs.commands.base import VARIANT_CHOICES, GameCog, refusable, tell, venue_of
from cogs.delivery import controls
from cogs.delivery.buttons import GameButton, Press, link
from cogs.delivery.interactions import Answer, answer_to
from cogs.delivery.message import Post
from cogs.delivery.outbox import Urgency
from cogs.delivery.permissions import require_permissions
from cogs.service.game import Hub
from cogs.service.tables import LiveTable
from data.tables import Venue
from engine.commands import AddComputer, Join, Leave, RemoveComputers
from engine.replies import Refusal, Reply
from engine.rules import Ruleset, ruleset
from engine.views.seat import table_view
from render.manual import CLOSED_DMS, LESSON
from render.text import named


def _leave_button(live: LiveTable, label: str) -> GameButton:
    return GameButton(Press("leave", live.table.id, value="sure"), label, discord.ButtonStyle.danger)


class Lobby(GameCog):
    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        hub.presses |= {
            "join": self._join_pressed,
            "leave": self._leave_pressed,
            "split": self._split_pressed,
            "computer": self._offer_levels,
            "level": self._level_chosen,
            "solitaire": self._solitaire_pressed,
            "race": self._race_chosen,
        }

    @app_commands.command(description="Open a table here. Every option can be left out")
    @app_commands.describe(
        variant="Standard, unless you choose another",
        best_of="Play a series: 3, 5, 10, or up to 19 hands",
        check="live: bad words are marked as you build. final: they are checked only at Bananas",
        min_word="The shortest word allowed (2)",
        enable_peel="Turn peeling on or off",
        enable_dump="Turn dumping on or off",
        dump_limit="Dumps for each seat in each hand (no limit)",
        tiles="How many tiles are in the game; fewer make a quicker hand (144)",
        deal="Tiles dealt to each seat (21 for up to four)",
        teams="How many people may share a rack and grid (no teams)",
        time_limit="Minutes, after which the fewest tiles remaining wins",
        bunch_count="hidden shows only plenty, low or too few to peel",
        words="A word list other than this server's default",
    )
    @app_commands.choices(variant=VARIANT_CHOICES)
    @refusable
    async def new(
        self,
        interaction: discord.Interaction,
        variant: str = "standard",
        best_of: Range[int, 1, 19] | None = None,
        check: Literal["live", "final"] | None = None,
        min_word: Range[int, 2, 4] | None = None,
        enable_peel: bool | None = None,
        enable_dump: bool | None = None,
        dump_limit: Range[int, 0, 99] | None = None,
        tiles: Range[int, 36, 288] | None = None,
        deal: Range[int, 2, 288] | None = None,
        teams: Range[int, 2, 4] | None = None,
        time_limit: Range[int, 1, 1440] | None = None,
        bunch_count: Literal["exact", "hidden"] | None = None,
        words: str | None = None,
    ) -> None:
        answer = answer_to(interaction)
        rules = ruleset(
            variant,
            best_of=best_of,
            check=check,
            min_word=min_word,
            enable_peel=enable_peel,
            enable_dump=enable_dump,
            dump_limit=dump_limit,
            tiles=tiles,
            deal=deal,
            teams=teams,
            time_limit=time_limit,
            bunch_count=bunch_count,
            words=await self.hub.lists.checked_name(answer.guild, words) if words else None,
        )
        await self._open(answer, rules)

    @new.autocomplete("best_of")
    async def _usual_series(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[int]]:
        lengths = [int(typed)] if str(typed).isdecimal() and 1 <= int(typed) <= 19 else [3, 5, 10]
        return [app_commands.Choice(name=str(length), value=length) for length in lengths]

    @new.autocomplete("words")
    async def _lists(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.list_choices(interaction, typed)

    @app_commands.command(description="Sit down at this channel's table")
    @refusable
    async def join(self, interaction: discord.Interaction) -> None:
        answer = answer_to(interaction)
        await self._join(answer, self.require_table(answer))

    @app_commands.command(description="Leave your table. In mid-hand, that is a loss")
    @refusable
    async def leave(self, interaction: discord.Interaction) -> None:
        answer = answer_to(interaction)
        here, racing = self.table_here(answer), self.hub.tables.racing(answer.person)
        seated_here = here in self.hub.tables.seating(answer.person) and here.table.phase != "over"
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

    @app_commands.command(description="Start the hand, or say that you are ready for the next")
    @refusable
    async def split(self, interaction: discord.Interaction) -> None:
        answer = answer_to(interaction)
        live = self.table_here(answer)
        if live is None or (live.table.phase == "over" and live not in self.hub.tables.seating(answer.person)):
            await self._open(answer, ruleset("standard" if answer.guild else "solitaire"))
        else:
            await self._split(answer, live)

    def _require_no_hand(self, answer: Answer) -> None:
        if racing := self.hub.tables.racing(answer.person):
            what = "a solitaire" if racing.table.rules.solo else "a hand"
            raise Refusal(f"You are in {what}. Finish it, or `/leave` it, first.")

    async def _open(self, answer: Answer, rules: Ruleset) -> None:
        self._require_no_hand(answer)
        if rules.solo:
            # A solitaire belongs to no server, but plays with the words of the one that it was opened in.
            here, anywhere = [await self.hub.lists.current(guild, rules.words) for guild in (answer.guild, 0)]
            rules = replace(rules, words_of=0 if here.digest == anywhere.digest else answer.guild)
            await self._started(answer, *await self.hub.seating.solitaire(rules, answer.person, answer.name))
            return
        require_permissions(answer.interaction)
        live = await self.hub.seating.new(venue_of(answer), rules, answer.person, answer.name)
        await self._welcome(answer, live, "Your table is open.")

    async def _join_pressed(self, answer: Answer, press: Press) -> None:
        live, racing = await self.pressed_table(press), self.hub.tables.racing(answer.person)
        if press.value == "abandon" and racing and racing.table.rules.solo and not live.table.closed:
            await self.hub.tables.submit(racing, Leave(answer.person))
        await self._join(answer, live)

    async def _join(self, answer: Answer, live: LiveTable) -> None:
        racing = self.hub.tables.racing(answer.person)
        if (
            racing
            and racing.table.rules.solo
            and racing is not live
            and live not in self.hub.tables.seating(answer.person)
        ):
            abandon = GameButton(Press("join", live.table.id, value="abandon"), "Abandon it and join")
            what = "the daily" if racing.table.rules.day else "a solitaire"
            await answer.send(Post(f"You are in the middle of {what}.", items=[abandon]))
            return
        await self.hub.people.meet(answer.person)
        reply = await self.hub.tables.submit(live, Join(answer.person, answer.name))
        if reply.ok:
            await self._welcome(answer, live, reply.text)
        else:
            await tell(answer, live, reply)

    async def _welcome(self, answer: Answer, live: LiveTable, text: str) -> None:
        """The lesson also finds closed DMs before the race, and the answer is where they are then told."""
        window, presence = await answer.send(text), await self.hub.people.meet(answer.person)
        self.hub.people.note_dm(presence, dm_closed=False)
        if answer.guild:
            presence.window, presence.in_window = window, False
            self.hub.mail.to_person(
                presence, (live.table.id, "lesson"), Urgency.OWN, lambda line: line.send(Post(LESSON))
            )

    async def _leave_pressed(self, answer: Answer, press: Press) -> None:
        live = await self.pressed_table(press)
        if live is self.hub.tables.racing(answer.person) and press.value != "sure":
            await self._ask_before_leaving(answer, live)
        else:
            await self._leave(answer, live)

    async def _ask_before_leaving(self, answer: Answer, live: LiveTable) -> None:
        cost = "gives up this attempt at the daily" if live.table.rules.day else "is a loss"
        await answer.send(Post(f"Leaving in mid-hand {cost}. Leave?", items=[_leave_button(live, "Leave")]))

    async def _leave(self, answer: Answer, live: LiveTable) -> None:
        await tell(answer, live, await self.hub.tables.submit(live, Leave(answer.person), answer.interaction.id))

    async def _split_pressed(self, answer: Answer, press: Press) -> None:
        await self._split(answer, await self.pressed_table(press))

    async def _split(self, answer: Answer, live: LiveTable) -> None:
        live, reply = await self.hub.seating.split(live, answer.person)
        if reply.show == "solitaire":
            solitaire = GameButton(Press("solitaire", live.table.id), "Play a solitaire")
            computer = GameButton(Press("computer", live.table.id), "Add computer")
            await answer.send(Post(reply.text, items=[computer, solitaire]))
        elif reply.ok and live.table.phase == "playing":
            await self._started(answer, live, reply)
        else:
            window = await answer.send(named(reply.text, live.table.players))
            if reply.ok and answer.guild:
                self.hub.people[answer.person].window = window  # where their board goes if their DMs are closed

    async def _started(self, answer: Answer, live: LiveTable, reply: Reply) -> None:
        presence = self.hub.people[answer.person]
        if self.hub.boards.has_board(live, answer.person) and live.table.phase == "playing":
            await self.hub.boards.answer(answer, live, dm_too=True)
            return
        text, person = named(reply.text, live.table.players), presence.person
        if not answer.guild or not reply.ok:
            await answer.send(f"{text} Your board comes when the countdown ends." if reply.ok else text)
        elif person.dm_closed or person.dm_channel is None:
            presence.window = await answer.send(f"{text} Your board will appear here.\n{CLOSED_DMS}")
        else:
            await answer.send(Post(text, items=[link("Open my board", 0, person.dm_channel)]))

    async def _solitaire_pressed(self, answer: Answer, press: Press) -> None:
        await self._open(answer, ruleset("solitaire"))
        lobby = await self.hub.tables.find(press.table)
        if lobby and lobby.table.phase == "lobby" and [player.id for player in lobby.table.seated] == [answer.person]:
            await self.hub.tables.submit(lobby, Leave(answer.person))

    async def _race_chosen(self, answer: Answer, press: Press) -> None:
        self._require_no_hand(answer)
        live = await self.hub.seating.new(Venue(0, answer.person), ruleset(), answer.person, answer.name)
        await self.hub.tables.submit(live, AddComputer(answer.person, int(press.value)))
        await self._split(answer, live)

    async def _offer_levels(self, answer: Answer, press: Press) -> None:
        live = await self.pressed_table(press)
        await answer.send(Post("Add a computer:", items=controls.computer_levels(table_view(live.table, 0))))

    async def _level_chosen(self, answer: Answer, press: Press) -> None:
        live, level = await self.pressed_table(press), int(press.value)
        command = AddComputer(answer.person, level) if level else RemoveComputers(answer.person)
        reply = await self.hub.tables.submit(live, command)
        split = GameButton(Press("split", live.table.id), "Split", discord.ButtonStyle.success)
        items = [split, *controls.computer_levels(table_view(live.table, 0))] if reply.ok else []
        await answer.update(Post(named(reply.text, live.table.players), items=items))
