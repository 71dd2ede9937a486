"""Moves and calls: typed in a DM, as slash commands, and from the board's buttons."""

import logging

import discord
from discord import app_commands
from discord.ext import commands

from cogs.base import GameCog, refusable, tell
from cogs.live import controls, jobs
from cogs.live.answers import Answer, answer_to
from cogs.live.buttons import Press
from cogs.live.gate import HEAVY, Flooding
from cogs.live.hub import Hub
from cogs.live.posts import Post
from cogs.live.tables import NOT_SAVED, LiveTable
from cogs.review import way_out
from data.errors import StoreError
from engine.building import NOT_DEALT_IN
from engine.commands import Play, Vote
from engine.moves import Again, Ask, Call, Move, Yes
from engine.notation import opening
from engine.replies import Refusal, Reply
from engine.rules import ruleset
from engine.views import seat_view
from render.manual import HOW_TO_START, TOPICS
from render.text import named

log = logging.getLogger(__name__)

_BUTTON_MOVES: dict[str, Move] = {
    "peel": Call("peel"),
    "bananas": Call("bananas"),
    "next": Again("next"),
    "undo": Again("undo"),
    "redo": Again("redo"),
}
_CHARACTERS_A_MESSAGE = 40  # a long message counts as several toward the flood limit, as it is more work


def _cost(text: str) -> float:
    return min(HEAVY, max(1, len(text) / _CHARACTERS_A_MESSAGE))


class Playing(GameCog):
    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        hub.presses |= {
            "move": self._move_pressed,
            "yes": self._yes_pressed,
            "dump": self._dump_chosen,
            "vote": self._vote,
            "grid": self._grid,
        }

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild or message.author.bot or not message.content.strip() or self.hub.gate.is_repeat(message.id):
            return
        try:
            await self.hub.gate.admit(message.author.id, _cost(message.content))
            await self._typed(message)
        except Flooding as flooding:
            if flooding.first:
                self.hub.mail.reply(message, Post(flooding.reply.text), "flood")
        except Refusal as refusal:
            self.hub.mail.reply(message, Post(refusal.reply.text))
        except StoreError as error:
            log.error("a DM was refused, as the database failed: %s", error)
            self.hub.mail.reply(message, Post(NOT_SAVED))
        except Exception:
            self.hub.mail.reply(message, Post("Something went wrong on my side. Your game is safe: say `grid`."))
            raise

    async def _typed(self, message: discord.Message) -> None:
        hub, person = self.hub, message.author.id
        live = hub.tables.racing(person)
        if live is None:
            await self._typed_between_hands(message)
            return
        presence = hub.people[person]
        presence.in_window = False
        hub.people.note_dm(presence, dm_channel=message.channel.id, dm_closed=False)
        reply = await hub.tables.submit(
            live, Play(person, message.content, auto_peel=presence.person.auto_peel), message.id
        )
        if not hub.boards.has_board(live, person):
            hub.mail.reply(message, Post(named(reply.text, live.table.players)))
        elif reply.show == "help":
            hub.mail.reply(message, Post(page=TOPICS["moves"]))
        elif reply.show == "hint":
            hub.mail.reply(message, Post(await self._hint(live, person)))

    async def _typed_between_hands(self, message: discord.Message) -> None:
        hub, person = self.hub, message.author.id
        live, first = hub.tables.of(person), opening(message.content)
        if first == Call("split"):
            hub.people.note_dm(await hub.people.meet(person), dm_channel=message.channel.id, dm_closed=False)
            if live is None:
                live, reply = await hub.seating.solitaire(ruleset("solitaire"), person, message.author.display_name)
            else:
                live, reply = await hub.seating.split(live, person)
            if not (live.table.phase == "playing" and hub.boards.has_board(live, person)):
                meanwhile = controls.ways_to_start() if live.table.phase != "playing" else ()
                hub.mail.reply(message, Post(named(reply.text, live.table.players), items=meanwhile))
        elif first == Ask("help"):
            hub.mail.reply(message, Post(page=TOPICS["rules"]))
            hub.mail.reply(message, Post(page=TOPICS["moves"]), "moves")
        elif live is None:
            hub.mail.reply(message, Post(HOW_TO_START, items=controls.ways_to_start()))
        elif first == Ask("hint") and live.table.results:
            hub.mail.reply(message, await way_out(hub, live, live.table.results[-1].number, person))
        else:
            hub.people.note_dm(hub.people[person], dm_channel=message.channel.id, dm_closed=False)
            reply = await hub.tables.submit(live, Play(person, message.content, live.table.hand_number))
            hub.mail.reply(message, Post(named(reply.text, live.table.players)))

    @app_commands.command(description="Edit your grid, exactly as you would type it in my DM")
    @app_commands.describe(moves="A word to place, such as crate; or n, u, -crate, crate h8 down, and so on")
    @refusable
    async def place(self, interaction: discord.Interaction, moves: str) -> None:
        await self.hub.gate.admit(interaction.user.id, _cost(moves) - 1)
        await self._play(answer_to(interaction), moves)

    @app_commands.command(description="Show your board")
    @refusable
    async def grid(self, interaction: discord.Interaction) -> None:
        await self._grid(answer_to(interaction))

    @app_commands.command(description="Rack empty and grid valid: everyone draws a tile")
    @refusable
    async def peel(self, interaction: discord.Interaction) -> None:
        await self._play(answer_to(interaction), (Call("peel"),))

    @app_commands.command(description="Rack empty, grid valid and too few tiles to peel: you win")
    @refusable
    async def bananas(self, interaction: discord.Interaction) -> None:
        await self._play(answer_to(interaction), (Call("bananas"),))

    @app_commands.command(description="Put one tile back and draw three")
    @app_commands.describe(letter="A tile on your rack")
    @refusable
    async def dump(self, interaction: discord.Interaction, letter: str) -> None:
        tile = letter.strip().upper()
        if len(tile) != 1 or not "A" <= tile <= "Z":
            raise Refusal("Dump takes one letter from your rack, as in `/dump q`.")
        await self._play(answer_to(interaction), (Call("dump", tile),))

    @dump.autocomplete("letter")
    async def _rack(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        person, live = interaction.user.id, self.hub.tables.racing(interaction.user.id)
        view = live and seat_view(live.table, person, await self.hub.tables.words(live), self.hub.clock.game())
        rack = sorted({tile[0] for tile in view.board.rack}) if view else []
        return [app_commands.Choice(name=tile, value=tile) for tile in rack if typed.strip().upper() in tile][:25]

    async def _move_pressed(self, answer: Answer, press: Press) -> None:
        await self._play(answer, (_BUTTON_MOVES[press.value],), press)

    async def _yes_pressed(self, answer: Answer, press: Press) -> None:
        last = self._hand_of(answer.person, press).replies.get(answer.person)
        if last is None or controls.offer_mark(last) != press.value:
            raise Refusal("That offer has lapsed. Type the move again.")
        await self._play(answer, (Yes(),), press)

    async def _dump_chosen(self, answer: Answer, press: Press) -> None:
        await self._play(answer, (Call("dump", press.value),), press)

    async def _grid(self, answer: Answer, press: Press | None = None) -> None:
        live = self._hand_of(answer.person, None)
        if self.hub.boards.has_board(live, answer.person):
            await self.hub.boards.answer(answer, live)
        else:
            presence = self.hub.people[answer.person]
            window = await answer.send("The tiles are still face down. Your board will appear here.")
            presence.window, presence.in_window = window, True

    async def _vote(self, answer: Answer, press: Press) -> None:
        live = self._hand_of(answer.person, press)
        vote = Vote(answer.person, press.value.endswith("y"), press.hand, int(press.value[:-1]))
        await self.hub.tables.submit(live, vote, answer.interaction.id)
        await self.hub.boards.answer(answer, live, in_place=True)

    def _hand_of(self, person: int, press: Press | None) -> LiveTable:
        live = self.hub.tables.racing(person)
        if press and (live is None or (live.table.id, live.table.hand_number) != (press.table, press.hand)):
            raise Refusal("That hand is over." + (" Your new board is below, or use `/grid`." if live else ""))
        if live is None:
            at_table = self.hub.tables.of(person)
            if at_table and at_table.table.phase == "playing":
                raise Refusal(NOT_DEALT_IN)
            raise Refusal("No hand is under way at your table. `/split` starts one." if at_table else HOW_TO_START)
        return live

    async def _play(self, answer: Answer, moves: str | tuple[Move, ...], press: Press | None = None) -> None:
        hub, person = self.hub, answer.person
        live = self._hand_of(person, press)
        bunch = live.table.hand.bunch if live.table.hand else ()
        command = Play(person, moves, press.hand if press else None, auto_peel=hub.people[person].person.auto_peel)
        reply = await hub.tables.submit(live, command, answer.interaction.id)
        if not hub.boards.has_board(live, person):
            await tell(answer, live, reply)
            return
        hand = live.table.hand
        # A draw or a result goes to their DM as well, in case that is where they look next.
        await hub.boards.answer(
            answer, live, in_place=bool(press), dm_too=not hand or hand.bunch != bunch or bool(hand.ending)
        )
        await self._follow_up(answer, live, reply)

    async def _follow_up(self, answer: Answer, live: LiveTable, reply: Reply) -> None:
        if reply.show == "help":
            await answer.send(Post(page=TOPICS["moves"]))
        elif reply.show == "hint":
            await answer.send(await self._hint(live, answer.person))

    async def _hint(self, live: LiveTable, person: int) -> str:
        await self.hub.gate.admit(person, HEAVY / 2)
        words = await self.hub.tables.words(live)
        view = seat_view(live.table, person, words, self.hub.clock.game())
        return await self.hub.thinker.run(jobs.hint, view, words.words) if view else "That hand is over."
