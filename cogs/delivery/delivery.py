"""All that the bot sends to Discord by itself, put together."""

import discord

from cogs.delivery.club.challenge_posts import ChallengePosts
from cogs.delivery.club.daily_posts import DailyPosts
from cogs.delivery.club.pings import Pings
from cogs.delivery.play.board_posts import BoardPosts
from cogs.delivery.play.boards import Boards
from cogs.delivery.play.new_address import NewAddress
from cogs.delivery.play.notices import Notices
from cogs.delivery.play.nudges import Nudges
from cogs.delivery.tables.cards import Cards
from cogs.delivery.tables.reminders import Reminders
from cogs.delivery.tournaments.calls import TournamentCalls
from cogs.delivery.tournaments.cards import TournamentCards
from cogs.delivery.tournaments.members import TournamentMembers
from cogs.delivery.transport.outbox import Outbox, Pace
from cogs.delivery.transport.presence import Presence, Presences
from cogs.delivery.transport.reposts import Reposts
from cogs.delivery.transport.sender import Sender
from cogs.service.game import GameService


class Delivery:
    """Listens to the game service, and shows each change to those whom it concerns."""

    def __init__(self, client: discord.Client, service: GameService, pace: Pace, contact: str = "") -> None:
        self.contact = contact  # how players can reach the host
        self._service = service
        tables, clock, background = service.tables, service.clock, service.background
        self._outbox = Outbox(background, pace)
        self.presences = Presences(service.preferences, tables)
        self.sender: Sender = Sender(
            client,
            background,
            self._outbox,
            self.presences,
            service.readers,
            on_dms_failing=self._dms_failing,
            on_channel_lost=lambda live, why: self.notices.channel_lost(live, why),
        )
        posts = BoardPosts(
            tables,
            service.watching,
            service.challenges,
            service.records,
            service.links,
            clock,
            service.readers,
        )
        self.boards = Boards(
            tables, service.pages, service.preferences, clock, background, self.presences, self.sender, posts
        )
        self.notices = Notices(tables, service.preferences, background, self.presences, self.sender, self.boards)
        reposts = Reposts(background, pace)
        self.cards = Cards(
            tables,
            service.watching,
            service.ratings,
            clock,
            background,
            self.presences,
            self.sender,
            self._outbox,
            reposts,
            self.notices.no_card,
        )
        self.reminders = Reminders(self.presences, self.sender)
        self.tournament_calls = TournamentCalls(service.tournaments, service.clock, self.presences, self.sender)
        self.tournament_cards = TournamentCards(
            service.tournaments, service.clock, self.sender, reposts, self.tournament_calls.channel_lost
        )
        members = TournamentMembers(client, service.tournaments, service.background)
        service.tournaments.is_member = members.is_member
        for listener in (self.tournament_cards, self.tournament_calls, members):
            service.tournaments.subscribe(listener.on_change)
        self._nudges = Nudges(tables, clock, background, self.presences, self.boards)
        for part in (self.notices, self._nudges, self.reminders, self.boards, self.cards, self.presences):
            service.subscribe(part.on_update, edits=part in (self._nudges, self.boards, self.cards))
        service.pages.subscribe(self._page_left)
        new_address = NewAddress(service.links, tables, background, self.presences, self.sender)
        service.links.subscribe_to_moves(new_address.on_move)
        self.daily_posts = DailyPosts(client, service.servers, clock, background, self.sender)
        self.challenge_posts = ChallengePosts(
            service.challenges, tables, clock, background, self.presences, self.sender, reposts
        )
        service.subscribe(self.challenge_posts.on_update)
        service.challenges.subscribe(self.challenge_posts.show)
        pings = Pings(client, service.servers, clock, background, self.sender)
        service.subscribe(pings.on_update)
        service.tournaments.subscribe(pings.on_change)

    def resume(self) -> None:
        """After a restart: players get their boards again, and channels any result that was never posted."""
        for live in self._service.tables:
            self.cards.resume(live)
            self.boards.resume(live)
            self.notices.resume(live)
            self._nudges.watch_clock(live)
        for tournament in self._service.tournaments:
            self.tournament_cards.show(tournament)
            self.tournament_calls.resume(tournament)
        self.daily_posts.look()

    async def drain(self, seconds: float) -> None:
        """Waits up to that long for every message that is on its way."""
        await self._outbox.drain(seconds)

    def _page_left(self, person: int) -> None:
        if self._service.running:  # every page is closed as the bot stops
            self.boards.on_page_left(person)

    def _dms_failing(self, presence: Presence) -> None:
        self.notices.dms_failing(presence)
        self.tournament_calls.closed_dms(presence)
