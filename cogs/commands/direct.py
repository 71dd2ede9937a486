"""What is typed in the bot's DM."""

import logging

import discord
from discord.ext import commands

from cogs.commands.base import GameCog
from cogs.delivery import controls
from cogs.delivery.boards import way_out_post
from cogs.delivery.message import Post
from cogs.service.flood_limit import Flooding, cost_of
from cogs.service.tables import NOT_SAVED
from data.errors import StoreError
from engine.commands import Play
from engine.moves import Ask, Call
from engine.notation.parser import opening
from engine.replies import Refusal
from engine.rules import ruleset
from render.manual import HOW_TO_START, TOPICS
from render.text import named

log = logging.getLogger(__name__)


class DirectMessages(GameCog):
    """Plays a DM as moves in the sender's live hand. With no hand, it starts one or says how to."""

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if (
            message.guild
            or message.author.bot
            or not message.content.strip()
            or self.service.repeats.is_repeat(message.id)
        ):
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
        if self.service.tables.seated_at(person):
            self.delivery.presences.heard_by_dm(self.delivery.presences[person], message.channel.id)
        live = self.service.tables.racing(person)
        if live is None:
            await self._typed_between_hands(message)
            return
        play = Play(person, message.content, auto_peel=self.service.preferences[person].person.auto_peel)
        reply = await self.service.tables.submit(live, play, message.id)
        if not self.delivery.boards.has_board(live, person):
            self.delivery.sender.reply(message, Post(named(reply.text, live.table.players)))
        elif reply.show == "help":
            self.delivery.sender.reply(message, Post(page=TOPICS["moves"]))
        elif reply.show == "hint":
            self.delivery.sender.reply(message, Post(await self.service.reviews.hint(live, person)))

    async def _typed_between_hands(self, message: discord.Message) -> None:
        person = message.author.id
        live, first = self.service.tables.of(person), opening(message.content)
        if first == Call("split"):
            self.delivery.presences.heard_by_dm(await self.delivery.presences.meet(person), message.channel.id)
            if live is None:
                live, reply = await self.service.seating.solitaire(
                    ruleset("solitaire"), person, message.author.display_name
                )
            else:
                if live.table.is_decided:  # a rematch is a new table
                    await self.delivery.require_seen_at(live.venue)
                live, reply = await self.service.seating.split(live, person)
            if not (live.table.phase == "playing" and self.delivery.boards.has_board(live, person)):
                meanwhile = controls.ways_to_start() if live.table.phase != "playing" else ()
                self.delivery.sender.reply(message, Post(named(reply.text, live.table.players), items=meanwhile))
        elif first == Ask("help"):
            self.delivery.sender.reply(message, Post(page=TOPICS["rules"]))
            self.delivery.sender.reply(message, Post(page=TOPICS["moves"]), "moves")
        elif live is None:
            self.delivery.sender.reply(message, Post(HOW_TO_START, items=controls.ways_to_start()))
        elif first == Ask("hint") and live.table.results:
            board = await self.service.reviews.way_out(live, live.table.results[-1].number, person)
            self.delivery.sender.reply(message, way_out_post(board, await self.service.preferences.look_up(person)))
        else:
            reply = await self.service.tables.submit(live, Play(person, message.content, live.table.hand_number))
            self.delivery.sender.reply(message, Post(named(reply.text, live.table.players)))
