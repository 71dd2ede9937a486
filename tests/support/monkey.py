"""People in two servers who use every command and every button at random, old ones too.

Commands are read from the bot's own tree, so a new one is tried as soon as it exists. An option that takes free text
needs samples in `_TEXTS`.
"""

from collections import Counter
from contextlib import suppress
from random import Random

import discord
import simcord
from discord import AppCommandOptionType as Kind

from engine.state.events import Dealt
from tests.support import scripted
from tests.support.club import text
from tests.support.disk import sql

_TEXTS = {
    "moves": ["cat", "n", "u", "y", "!", "stuck", "hint", "clear all", "take loose", "quit", "<@1> **x**"],
    "letter": ["e", "q", "é", "12"],
    "word": ["cat", "zzz", "two words"],
    "name": ["Fridays", "@everyone `x`", "club"],
    "words": ["built-in", "club", "nothing"],
    "tiles_remaining": ["0 3", "1", "x"],
}
_SAID = [*_TEXTS["moves"], "split", "split", "split", "grid", "help", "rematch", "/stats", "🍌"]
_SMALL_HANDS = {"variant": "cafe", "deal": 6}
_JUMPS = (6, 6, 6, 61, 61, 400, 2000, 86400, 28 * 86400)
_OFTEN = {"new": 5, "join": 7, "split": 9, "record": 2}  # or few hands would ever be played
_NEAR = 0.02  # seconds: a timer this near is waited out, and any other waits for a jump in time

_TOTALS = "SELECT guild_id, ranking, person_id, sum(hands), sum(wins) FROM totals WHERE month = '' GROUP BY 1, 2, 3"
_RESULTS = """SELECT guild_id, ranking, person_id, count(*), sum(won) FROM results JOIN lines USING (table_id, hand)
    WHERE NOT (level OR excused) AND ranking != 'unranked' AND status IN ('agreed', 'upheld') AND counts != 'held'
    GROUP BY 1, 2, 3"""


class Monkey:
    def __init__(self, club, seed, people=10):
        self.club, self.rng = club, Random(seed)
        self.tried, self.hands, self.trail = Counter(), 0, []
        self._loners = []  # hands dealt with no person in them
        other = club.env.create_guild()
        self._channels = {
            club.guild: [club.channel, club.guild.create_text_channel("more")],
            other: [other.create_text_channel("games")],
        }
        self.people = [club.member(f"P{number}", moderator=number == 0) for number in range(people)]
        self._actors = {(person, club.guild): person.actor for person in self.people}
        boss = other.create_role("Mod", permissions=discord.Permissions(manage_guild=True))
        for number, person in enumerate(self.people[people // 2 :]):
            self._actors[person, other] = other.add_member(person.user, roles=[boss] if number == 0 else [])
        self.people[1].close_dms()
        club.near = _NEAR
        club.service.subscribe(self._on_update, edits=True)

    async def run(self, steps):
        await self.club.env.settle()
        kinds = {self._command: 40, self._press: 28, self._say: 10, self._play: 14, self._jump: 7, self._restart: 0.6}
        for step in range(steps):
            (kind,) = self.rng.choices(list(kinds), list(kinds.values()))
            try:
                await kind(self.rng.choice(self.people))
                await self.club.wait(1)
                assert not self.club.env.errors
                assert not self._loners, "a hand was dealt with no person in it"
            except BaseException as error:
                error.add_note(f"at step {step}, after {self.trail[-12:]}")
                raise

    def check_standings(self):
        totals = {row for row in sql(self.club.database, _TOTALS) if row[3]}
        assert totals == set(sql(self.club.database, _RESULTS))

    async def check_everyone_can_get_out(self):
        """Each leaves every table by what the bot offers, and can then begin afresh."""
        for person in self.people:
            for _ in range(100):
                await self.club.wait(1)
                if not (tables := self.club.service.tables.seated_at(person.id)):
                    break
                await self._leave(person, tables[0].venue)
            assert not self.club.service.tables.seated_at(person.id), f"{person.user.name} cannot leave"
            await person.slash_in_dm("new", variant="solitaire")
            assert person.racing

    async def _leave(self, person, venue):
        channel = next((one for some in self._channels.values() for one in some if one.id == venue.place), None)
        guild = next((guild for guild in self._channels if guild.id == venue.guild), None)
        actor = self._actors[person, guild] if channel else person.user
        answer = self._answered(await (actor.slash(channel, "leave") if channel else actor.slash("leave")))
        if controls := _controls(answer.message.components):
            self._answered(await actor.click(answer, custom_id=controls[0].custom_id))

    def _on_update(self, update):
        for deal in (stamped.event for stamped in update.events if isinstance(stamped.event, Dealt)):
            self.hands += 1
            if all(deal.levels):
                self._loners.append(update.live.table.id)

    def _answered(self, result):
        answers = [*filter(None, [result.response]), *result.followups]
        assert result.acknowledged
        assert answers or not result.deferred, "it was left thinking"
        assert not any("went wrong" in text(answer) for answer in answers)
        return answers[-1] if answers else None

    def _somewhere(self, person):
        """Who they are there, and the channel; None for their DM."""
        guilds = [guild for guild in self._channels if (person, guild) in self._actors]
        if self.rng.random() < 0.15:
            return person.user, None
        guild = self.rng.choice(guilds)
        return self._actors[person, guild], self.rng.choice(self._channels[guild][:1] * 3 + self._channels[guild])

    async def _command(self, person):
        actor, channel = self._somewhere(person)
        commands = [one for one in self.club.env.bot.tree.walk_commands() if hasattr(one, "parameters")]
        (command,) = self.rng.choices(commands, [_OFTEN.get(one.qualified_name, 1) for one in commands])
        if channel is None and (command.root_parent or command).guild_only:
            return  # Discord does not offer it in a DM
        name, where = command.qualified_name, [channel] if channel else []
        options = dict(_SMALL_HANDS, best_of=3) if name == "new" and self.rng.random() < 0.7 else {}
        with suppress(simcord.SetupError):  # Discord would not let them send it
            for option in command.parameters:
                if option.required or self.rng.random() < min(0.5, 1.5 / len(command.parameters)):
                    options[option.display_name] = await self._value(option, name, actor, channel)
            if name == "record" and self.rng.random() < 0.8:
                options["winner"] = await self._value(command.get_parameter("winner"), name, actor, channel)
                options["players"] = f"{options['winner'].mention} {self.rng.choice(self.people).mention}"
            self.trail.append((person.user.name, name, options))
            self._answered(await actor.slash(*where, name, **options))
            self.tried[f"/{name}"] += 1

    async def _value(self, option, command, actor, channel):
        rng, where = self.rng, [channel] if channel else []
        guild = next((guild for guild, some in self._channels.items() if channel in some), self.club.guild)
        members = [member for (_, there), member in self._actors.items() if there is guild]
        offered = await actor.autocomplete(*where, command, option.display_name, "") if option.autocomplete else []
        if offered and rng.random() < 0.7:
            return rng.choice(offered)["value"]
        if option.choices:
            return rng.choice(option.choices).value
        match option.type:
            case Kind.boolean:
                return rng.random() < 0.5
            case Kind.integer:
                least = option.min_value or 0
                return rng.choice([least, least + 1, min(least + 3, option.max_value), option.max_value])
            case Kind.user:
                return rng.choice(members) if channel else rng.choice(self.people).user
            case Kind.channel:
                return rng.choice(self._channels[guild])
            case Kind.role:
                return guild.default_role
            case Kind.attachment:
                return "club.txt", rng.choice([b"cat\ndog\nact\n", b"\0\1", b""])
        return rng.choice(_TEXTS.get(option.display_name, ["P1", "#1", "nothing"]))

    async def _press(self, person):
        actor, channel = self._somewhere(person)
        backend = self.club.env.backend
        stored = backend.messages.get((channel or person.user.dm_channel).id, {}).values()
        seen = [message for message in stored if message.components and message.visible_to(person.id)]
        if not seen:
            return
        chosen = self.rng.choice(seen if self.rng.random() < 0.3 else seen[-2:])
        message = simcord.results.to_discord_message(self.club.env, chosen)
        if not (controls := _controls(message.components)):
            return
        control = self.rng.choice(controls)
        self.trail.append((person.user.name, control.custom_id))
        if hasattr(control, "options"):
            result = await actor.select(message, [self.rng.choice(control.options).value], custom_id=control.custom_id)
        else:
            result = await actor.click(message, custom_id=control.custom_id)
        self._answered(result)
        self.tried[control.custom_id.split(":")[1]] += 1

    async def _say(self, person, words=None):
        words = words or self.rng.choice(_SAID)
        self.trail.append((person.user.name, words))
        await person.say(words)

    async def _play(self, _):
        """Someone who is in a hand tries to go out."""
        racing = [person for person in self.people if person.racing and person.view]
        if racing:
            person = self.rng.choice(racing)
            view = person.view
            moves = scripted.messages(view.tiles, view.board.rack[:25], view.min_word)
            await self._say(person, "stuck" if moves is None else " ".join(moves)[:1900] + "!")

    async def _jump(self, _):
        seconds = self.rng.choice(_JUMPS)
        self.trail.append(("jump", seconds))
        await self.club.wait(seconds)

    async def _restart(self, _):
        self.trail.append("restart")
        await self.club.restart()
        await self.club.bots.pop(0).close()
        self.club.service.subscribe(self._on_update, edits=True)


def _controls(rows):
    return [item for row in rows for item in row.children if item.custom_id and not item.disabled]
