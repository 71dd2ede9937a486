"""What is typed in the bot's DM."""

import logging

import discord
from discord.ext import commands

from cogs.commands.base import GameCog
from cogs.commands.reference import look_up
from cogs.delivery import controls
from cogs.delivery.board_posts import way_out_post
from cogs.delivery.message import Post, Upload
from cogs.service.flood_limit import Flooding, cost_of
from cogs.service.tables import NOT_SAVED
from data.errors import StoreError
from engine.commands import Leave, Play
from engine.moves import Ask, Call, LookUp, Remark
from engine.notation.parser import opening
from engine.notation.plain import read_between_hands
from engine.notation.readiness import says_here
from engine.replies import Refusal
from engine.rules import ruleset
from engine.views.public import table_view
from render.manual import HOW_TO_START, TOPICS
from render.text import named

log = logging.getLogger(__name__)

_TEXT_ONLY = "I read only what you type, not forwards, stickers, pictures or voice messages. `help` lists the moves."
_FRIENDLY = {"thanks": "You're welcome!", "greeting": "Hello!", "chat": "🍌"}


class DirectMessages(GameCog):
    """Plays a DM as moves in the sender's live hand. With no hand, it starts one or says how to."""

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild or message.author.bot or message.is_system() or self.service.repeats.is_repeat(message.id):
            return
        try:
            await self.service.flood_limit.admit(message.author.id, cost_of(message.content))
            await self._typed(message)
        except Flooding as flooding:
            if flooding.first:
                self.delivery.sender.reply(message, Post(flooding.reply.text), "flood")
        except Refusal as refusal:
            self.delivery.sender.reply(message, Post(refusal.reply.text))
        except StoreError as error:
            log.error("a DM was refused, as the database failed: %s", error)
            self.delivery.sender.reply(message, Post(NOT_SAVED))
        except Exception:
            self.delivery.sender.reply(message, Post("Something went wrong on my side. Your game is safe: say `grid`."))
            raise

    async def _typed(self, message: discord.Message) -> None:
        person = message.author.id
        if self.service.tables.seated_at(person) or self.service.tournaments.of(person):
            self.delivery.presences.heard_by_dm(self.delivery.presences[person], message.channel.id)
        self.delivery.sender.hurry(person)
        if not message.content.strip():
            raise Refusal(_TEXT_ONLY)
        live = self.service.tables.racing(person)
        if live is None:
            await self._typed_between_hands(message)
            return
        play = Play(person, message.content, auto_peel=self.service.preferences[person].person.auto_peel)
        reply = await self.service.tables.submit(live, play, message.id)
        if reply.show == "leave":
            reply = await self.service.tables.submit(live, Leave(person), message.id)
        if not self.delivery.boards.has_board(live, person):
            self.delivery.sender.reply(message, Post(named(reply.text, live.table.players)))
        elif reply.show == "help":
            self.delivery.sender.reply(message, Post(page=TOPICS["moves"]))
        elif reply.show == "hint":
            self.delivery.sender.reply(message, Post(await self.service.reviews.hint(live, person)))

    async def _typed_between_hands(self, message: discord.Message) -> None:
        person, first = message.author.id, opening(message.content)
        wish = read_between_hands(message.content)
        tournament = self.service.tournaments.under_way_for(person)
        if says_here(message.content) and self._is_being_asked(person):
            wish = "split"
        if tournament and (first == Call("split") or wish == "split"):
            # Between its rounds too, as a solitaire begun by mistake would keep them out of the next.
            self.delivery.presences.heard_by_dm(await self.delivery.presences.meet(person), message.channel.id)
            await self.service.tournaments.say_ready(tournament, person)
            self.delivery.sender.reply(message, Post("You are ready. Your board comes here when the round is dealt."))
        elif first == Call("split") or (wish == "split" and self.service.tables.of(person)):
            await self._split(message)
        elif first == Ask("help") or wish == "help":
            self.delivery.sender.reply(message, Post(page=TOPICS["rules"]))
            self.delivery.sender.reply(message, Post(page=TOPICS["moves"]), "moves")
        else:
            self.delivery.sender.reply(message, await self._answer(message, "hint" if first == Ask("hint") else wish))

    def _is_being_asked(self, person: int) -> bool:
        """Whether a ready check is waiting for them, in a tournament or at their table."""
        live = self.service.tables.of(person)
        player = live.table.player(person) if live and live.table.asked_at is not None else None
        return self.service.tournaments.awaiting(person) is not None or (player is not None and not player.ready)

    async def _split(self, message: discord.Message) -> None:
        person = message.author.id
        self.delivery.presences.heard_by_dm(await self.delivery.presences.meet(person), message.channel.id)
        if live := self.service.tables.of(person):
            if live.table.is_decided:  # a rematch is a new table
                await self.delivery.require_seen_at(live.venue)
            live, reply = await self.service.seating.split(live, person)
        else:
            live, reply = await self.service.seating.solitaire(
                ruleset("solitaire"), person, message.author.display_name
            )
        if not (live.table.phase == "playing" and self.delivery.boards.has_board(live, person)):
            meanwhile = controls.after_split(table_view(live.table, self.service.clock.game()))
            self.delivery.sender.reply(message, Post(named(reply.text, live.table.players), items=meanwhile))

    async def _answer(self, message: discord.Message, wish: str | LookUp | Remark) -> Post:
        """The answer to a message between hands that starts none."""
        person = message.author.id
        live = self.service.tables.last_used(person)
        if isinstance(wish, Remark):
            return Post(wish.answer)
        if isinstance(wish, LookUp):
            return Post(await look_up(self.service, wish.word, person, self.service.tables.of(person)))
        friendly = _FRIENDLY.get(wish, "")
        if self.service.tournaments.awaiting(person):
            return Post("Your round is being called now. Say `ready` to play in it.")
        if live is None and self.service.tournaments.under_way_for(person):
            return Post(f"{friendly} You are in no hand just now. When I call your next round, say `ready`.".strip())
        if live is None:
            return Post(f"{friendly} {HOW_TO_START}".strip(), items=controls.ways_to_start())
        if wish == "hint" and live.table.results:
            board = await self.service.reviews.way_out(live, live.table.results[-1].number, person)
            return way_out_post(board, await self.service.preferences.look_up(person))
        if wish == "replay" and live.table.results:
            gif = await self.service.reviews.replay(live, live.table.results[-1].number, person)
            return Post(upload=Upload("replay.gif", gif, "Every grid, growing from the Split to the end."))
        if wish == "leave":
            return Post("You are in no hand now. `/leave` gives up your seat at the table.")
        if friendly and live.table.phase != "playing":
            return Post(f"{friendly} Say `split` when you want a hand.")
        reply = await self.service.tables.submit(live, Play(person, message.content, live.table.hand_number))
        return Post(named(reply.text, live.table.players))
