"""What the loopback Discord remembers. Every time is `time.monotonic()`, taken before any latency is added."""

from dataclasses import dataclass, field

EPHEMERAL, LOADING = 64, 128
TEXT, VOICE, THREAD, PRIVATE_THREAD, STAGE = 0, 2, 11, 12, 13
VIEW_CHANNEL, SEND_MESSAGES, EMBED_LINKS, ATTACH_FILES, CONNECT, SEND_IN_THREADS = (
    1 << bit for bit in (10, 11, 14, 15, 20, 38)
)
ALL_NEEDED = VIEW_CHANNEL | SEND_MESSAGES | EMBED_LINKS | ATTACH_FILES | SEND_IN_THREADS


class Refused(Exception):
    """Raised to answer a request with one of Discord's errors."""

    def __init__(self, status, code, message, headers=None, body=None):
        self.status, self.headers = status, headers or {}
        self.body = {"code": code, "message": message} | (body or {})


@dataclass(eq=False, slots=True)
class Request:
    """One REST request from the bot, and the status that it got."""

    method: str
    path: str  # without /api/v10
    at: float
    body: object = None
    files: dict = field(default_factory=dict)
    status: int | None = None  # None while it is in flight, and 0 if its connection was reset
    code: int = 0
    query: object = None

    @property
    def metered(self):
        """Whether it counts toward Discord's overall rate limit. Answers to interactions do not."""
        return not self.path.startswith(("/interactions/", "/webhooks/"))


@dataclass(eq=False, slots=True)
class Message:
    """A message that the bot sent, with any later edits applied."""

    id: int
    channel: "Channel"
    at: float
    edited_at: float | None = None
    content: str = ""
    embeds: list = field(default_factory=list)
    components: list = field(default_factory=list)
    files: dict = field(default_factory=dict)  # name: bytes
    descriptions: dict = field(default_factory=dict)  # name: alt text
    flags: int = 0
    viewer: int | None = None  # the only person who sees it, if it is ephemeral
    deleted: bool = False

    @property
    def text(self):
        pages = (f"{embed.get('title', '')}\n{embed.get('description', '')}" for embed in self.embeds)
        return "\n".join([self.content, *pages])

    @property
    def items(self):
        return [item for row in self.components for item in row["components"]]

    @property
    def labels(self):
        return [item.get("label") or item.get("placeholder") for item in self.items]


@dataclass(eq=False, slots=True)
class Channel:
    """A server's channel or thread, or a DM, and the bot's messages in it."""

    id: int
    guild: int | None = None
    recipient: object = None  # the DiscordUser, if it is a DM
    messages: list = field(default_factory=list)  # the bot's, oldest first, less the deleted and the ephemeral
    deleted: bool = False
    kind: int = TEXT
    parent: "Channel | None" = None  # if it is a thread
    denied: int = 0  # the permissions that the bot has been denied here
    locked: bool = False
    has_bot: bool = True  # false for a private thread that it has not been added to

    def last(self, containing=""):
        return next((message for message in reversed(self.messages) if containing in message.text), None)


@dataclass(eq=False, slots=True)
class GatewayEvent:
    """An event that was sent to the bot, kept so that a test can time it or repeat it."""

    name: str
    data: dict
    at: float


@dataclass(eq=False, slots=True)
class Interaction:
    """A slash command, button press or autocomplete that was sent to the bot, and its answers so far."""

    id: int
    person: object
    channel: Channel
    source: Message | None = None  # the message whose button was pressed
    event: GatewayEvent | None = None
    acknowledged_at: float | None = None
    original: Message | None = None
    followups: list = field(default_factory=list)
    choices: list | None = None
    deferred: bool = False  # acknowledged, with the answer still to come

    @property
    def answer(self):
        """The bot's latest answer, or None if there is none yet."""
        if self.followups:
            return self.followups[-1]
        return None if self.deferred else self.original
