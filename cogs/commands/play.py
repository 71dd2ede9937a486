"""Moves and calls as slash commands, and from the board's buttons."""

import discord
from discord import app_commands

from cogs.commands.base import GameCog, refusable, tell
from cogs.commands.review import hint
from cogs.delivery import controls
from cogs.delivery.buttons import Press
from cogs.delivery.interactions import Answer, answer_to
from cogs.delivery.message import Post
from cogs.service.flood_limit import cost_of
from cogs.service.game import Hub
from cogs.service.tables import LiveTable
from engine.actions.play import NOT_DEALT_IN
from engine.commands import Play, Vote
from engine.moves import Again, Call, Move, Yes
from engine.replies import Refusal, Reply
from engine.views.seat import seat_view
from render.manual import HOW_TO_START, TOPICS

_BUTTON_MOVES: dict[str, Move] = {
    "peel": Call("peel"),
    "bananas": Call("bananas"),
    "next": Again("next"),
    "undo": Again("undo"),
    "redo": Again("redo"),
}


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

    @app_commands.command(description="Edit your grid, exactly as you would type it in my DM")
    @app_commands.describe(moves="A word to place, such as crate; or n, u, -crate, crate h8 down, and so on")
    @refusable
    async def place(self, interaction: discord.Interaction, moves: str) -> None:
        await self.hub.gate.admit(interaction.user.id, cost_of(moves) - 1)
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
            await answer.send(await hint(self.hub, live, answer.person))
