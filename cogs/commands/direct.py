"""What is typed in the bot's DM."""

import logging

import discord
from discord.ext import commands

from cogs.commands.base import GameCog
from cogs.commands.review import hint, way_out
from cogs.delivery import controls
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
    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild or message.author.bot or not message.content.strip() or self.hub.gate.is_repeat(message.id):
            return
        try:
            await self.hub.gate.admit(message.author.id, cost_of(message.content))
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
        if hub.tables.seating(person):
            hub.people.heard_by_dm(hub.people[person], message.channel.id)
        live = hub.tables.racing(person)
        if live is None:
            await self._typed_between_hands(message)
            return
        play = Play(person, message.content, auto_peel=hub.people[person].person.auto_peel)
        reply = await hub.tables.submit(live, play, message.id)
        if not hub.boards.has_board(live, person):
            hub.mail.reply(message, Post(named(reply.text, live.table.players)))
        elif reply.show == "help":
            hub.mail.reply(message, Post(page=TOPICS["moves"]))
        elif reply.show == "hint":
            hub.mail.reply(message, Post(await hint(hub, live, person)))

    async def _typed_between_hands(self, message: discord.Message) -> None:
        hub, person = self.hub, message.author.id
        live, first = hub.tables.of(person), opening(message.content)
        if first == Call("split"):
            hub.people.heard_by_dm(await hub.people.meet(person), message.channel.id)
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
            reply = await hub.tables.submit(live, Play(person, message.content, live.table.hand_number))
            hub.mail.reply(message, Post(named(reply.text, live.table.players)))
