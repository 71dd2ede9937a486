"""Someone on the loopback Discord. Plain methods send and return at once; coroutines also wait for the bot."""

from tests.loopback import payloads
from tests.loopback.records import Channel, Interaction

MANAGE_SERVER = 1 << 5
_COMMAND, _COMPONENT, _AUTOCOMPLETE = 2, 3, 4
_SUBCOMMAND, _USER, _ATTACHMENT = 1, 6, 11


class DiscordUser:
    """A person whom a test controls. They send DMs, use slash commands and press buttons."""

    def __init__(self, discord, id, name, channel, moderator, dm_id):
        self._discord, self.id, self.name = discord, id, name
        self.dm = Channel(dm_id, recipient=self)
        self.channel = channel or self.dm  # where their slash commands go
        self.permissions = MANAGE_SERVER if moderator else 0
        self.dms_closed = False
        self.ephemeral = []

    @property
    def dms(self):
        return self.dm.messages

    @property
    def last(self):
        return self.dm.last()

    def send(self, text):
        """Sends the bot a DM, and returns the event, which `Discord.repeat` can deliver again."""
        message = payloads.message(self._discord.new_id(), self.dm, payloads.user(self.id, self.name), text)
        return self._discord.gateway.dispatch("MESSAGE_CREATE", message)

    async def say(self, text, timeout=15):
        """Sends the bot a DM, and returns the next DM that it sends them."""
        return await self.next_dm(since=self.send(text).at, timeout=timeout)

    async def next_dm(self, containing="", since=0.0, timeout=15):
        def found():
            return next((one for one in self.dms if one.at >= since and containing in one.text), None)

        return await self._discord.until(found, timeout, f"a DM to {self.name} with {containing!r}")

    def send_slash(self, name, /, *, where=None, focused=None, **options):
        """`name` may be "table close". An option may be a DiscordUser, or a file as (name, bytes)."""
        top, *below = name.split()
        command = declared = self._discord.commands[top]
        for word in below:
            declared = next(one for one in declared["options"] if one["name"] == word)
        kinds, resolved = {one["name"]: one["type"] for one in declared.get("options", ())}, {}
        given = [
            {"name": key, "type": kinds[key], "value": self._value(kinds[key], value, resolved)}
            | ({"focused": True} if key == focused else {})
            for key, value in options.items()
        ]
        for word in reversed(below):
            given = [{"name": word, "type": _SUBCOMMAND, "options": given}]
        data = {"id": command["id"], "name": top, "type": 1, "options": given, "resolved": resolved}
        return self._interact(_AUTOCOMPLETE if focused else _COMMAND, data, where or self.channel)

    def send_press(self, message, label, value=None):
        """A button by its label, or with `value` a menu by its placeholder."""
        item = message.items[message.labels.index(label)]
        data = {"custom_id": item["custom_id"], "component_type": item["type"], "values": [value] if value else []}
        return self._interact(_COMPONENT, data, message.channel, message)

    async def slash(self, name, /, **options):
        return await self._discord.answer_to(self.send_slash(name, **options))

    async def click(self, message, label):
        return await self._discord.answer_to(self.send_press(message, label))

    async def choose(self, message, value):
        menu = next(item for item in message.items if "options" in item)
        return await self._discord.answer_to(self.send_press(message, menu["placeholder"], value))

    def _value(self, kind, value, resolved):
        if kind == _USER:
            resolved.setdefault("users", {})[str(value.id)] = payloads.user(value.id, value.name)
            return str(value.id)
        if kind == _ATTACHMENT:
            id, (name, data) = self._discord.new_id(), value
            self._discord.uploads[id] = data
            url = f"http://127.0.0.1:{self._discord.port}/uploads/{id}"
            resolved.setdefault("attachments", {})[str(id)] = payloads.attachment(id, name, len(data), url)
            return str(id)
        return value

    def _interact(self, kind, data, channel, source=None):
        discord = self._discord
        asked = Interaction(discord.new_id(), self, channel, source)
        discord.interactions[asked.id] = asked
        payload = payloads.interaction(asked, kind, data, discord.bot_permissions)
        asked.event = discord.gateway.dispatch("INTERACTION_CREATE", payload)
        return asked
