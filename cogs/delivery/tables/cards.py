"""What a table posts for everyone: its card, a race's turning points, an inspected grid, and each result."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from weakref import WeakSet

from cogs.delivery.tables import controls
from cogs.delivery.transport.buttons import channel_url
from cogs.delivery.transport.channel import Channel, is_old
from cogs.delivery.transport.outbox import MoreToSend, Outbox, Urgency
from cogs.delivery.transport.post import Post, Upload
from cogs.delivery.transport.presence import Presences
from cogs.delivery.transport.reposts import Reposts
from cogs.delivery.transport.sender import Sender
from cogs.service.background import Background
from cogs.service.clock import Clock
from cogs.service.club.ratings import Ratings
from cogs.service.tables.index import LiveTable
from cogs.service.tables.tables import Tables, Update
from cogs.service.tables.watching import Watching
from data.errors import StoreError
from data.venue import NO_SERVER
from engine.actions.play.inspection import VOTE_SECONDS
from engine.commands import Forget, Play, Record, Rename, SecondWord, Tick
from engine.state import events
from engine.state.fold import fold
from engine.state.hand import Hand
from engine.state.series import Result
from engine.state.table import Table
from engine.text import (
    NOTHING,
    Text,
    arranged,
    in_lines,
    listed,
    named,
    plural,
    sentences,
    tr,
)
from engine.views import reveals
from engine.views.public import table_view
from engine.views.watching import turning_points
from render.pictures.panels import draw_grids, grids_png
from render.records.standings import result_page
from render.tables import cards
from render.tables.results import seat_names
from render.text import Page, person_mention

log = logging.getLogger(__name__)


class Cards:
    """Keeps a table's card up to date, and posts inspections and results beneath it."""

    def __init__(
        self,
        tables: Tables,
        watching: Watching,
        ratings: Ratings,
        clock: Clock,
        background: Background,
        presences: Presences,
        sender: Sender,
        outbox: Outbox,
        reposts: Reposts,
        on_no_card: Callable[[LiveTable], None],
    ) -> None:
        """`on_no_card` is called, once for a table, when Discord is slow to take the card by which people join it."""
        self._tables, self._clock, self._background = tables, clock, background
        self._watching, self._ratings = watching, ratings
        self._reposts, self._on_no_card = reposts, on_no_card
        self._tried: WeakSet[LiveTable] = WeakSet()  # the lobbies whose first card has been sent, taken or not
        self._presences, self._sender, self._outbox = presences, sender, outbox

    def on_update(self, update: Update) -> None:
        live, before, table = update.live, update.before, update.live.table
        on_page = isinstance(update.command, Play) and update.command.from_page
        if table is before or (on_page and update.edited is not None) or table.rules.solo or table.heat:
            return
        happened = [stamped.event for stamped in update.events]
        hand = table.hand
        for event in happened:
            if isinstance(event, events.Doubted) and hand and live.venue.in_server:
                self._show_inspection(live, hand, event)
        if live.venue.in_server and any(isinstance(event, events.Started) for event in happened):
            # In a backlog the lobby's card is still waiting. It now queues as any card does, behind the boards.
            self._sender.withdraw_from_channel(live, "ping")
            self._sender.withdraw_from_channel(live, "card")
        if live.venue.in_server and (turns := turning_points(before, table, happened)):
            self._mark_turn(live, in_lines(*turns), update.events[0].seq)
        if hand and any(isinstance(event, events.Ended) for event in happened):
            self._retire_card(live)
            self._announce(live, hand)
        elif table.asked_at is not None and before.asked_at is None:
            self._retire_card(live)
            self._send_card(live, Urgency.NEWS, ping=True)
        elif hand and before.hand and before.phase == "playing" and table.players == before.players:
            if live.venue.in_server and not (on_page and hand.latest is before.hand.latest):  # a drag is no request
                self._refresh_in_hand(live, at_once=hand.latest is not before.hand.latest or not before.hand.started)
        elif live.card_id or not (
            table.phase in ("over", "closed")
            or isinstance(update.command, Record | SecondWord | Rename | Forget | Tick)
        ):
            self.refresh(live, Urgency.NEWS if live.card_id else Urgency.OWN)

    def refresh(self, live: LiveTable, urgency: Urgency) -> None:
        """Edits the card, or posts one if there is none."""
        self._background.cancel(("card", live.table.id))
        if urgency != Urgency.CARD or not live.channel_lost:
            self._send_card(live, urgency)

    def resume(self, live: LiveTable) -> None:
        """Posts a result that was saved just before the bot went down."""
        table = live.table
        if table.rules.solo or table.heat:
            return
        if table.phase == "playing":
            if live.venue.in_server:
                self.refresh(live, Urgency.CARD)
        elif table.results and table.results[-1].number > live.announced and table.results[-1].recorded_by is None:
            self._retire_card(live)
            self._announce(live, None)

    def _refresh_in_hand(self, live: LiveTable, at_once: bool) -> None:
        key = ("card", live.table.id)
        if at_once and self._outbox.is_quiet:
            self.refresh(live, Urgency.CARD)
        elif not self._background.is_set(key):
            self._background.alarm(key, self._outbox.pace.card_delay, lambda: self.refresh(live, Urgency.CARD))

    def _send_card(self, live: LiveTable, urgency: Urgency, ping: bool = False) -> None:
        post = partial(self._sender.to_table, live, "ping" if ping else "card", urgency, yields=not ping)
        key = ("failed card", live.table.id)  # not read
        self._reposts.send(key, post, partial(self._card, live, ping, len(live.table.results)))

    async def _card(self, live: LiveTable, ping: bool, results: int, channel: Channel) -> None:
        """Sends the card. `results` is how many the table had when it was asked for; `ping` calls those not ready."""
        table, card_id = live.table, live.card_id
        ping = ping and table.asked_at is not None
        if card_id is None and table.closed:
            return  # nobody saw it open
        if card_id is not None and is_old(card_id):
            card_id = None
        if card_id is None and len(table.results) > results:
            return  # the hand ended while this waited, and its result takes the card's place
        if card_id is None and table.phase == "playing" and not live.venue.in_server:
            return  # in a DM it would only push the board out of sight
        view = self._watching.censor(live).table(table_view(table, self._clock.game()))
        page = cards.card(view, self._links(live), self._clock.unix(), in_dm=not live.venue.in_server)
        absent = [player.id for player in table.members if not player.ready and ping]
        content = (
            tr("{players}: ready for a hand?", players=listed(map(person_mention, absent), 16)) if absent else NOTHING
        )
        post = Post(content, page, items=controls.on_card(view, live.venue), pings=absent)
        if card_id is None or ping:
            if table.phase == "lobby" and live.venue.in_server and card_id is None and live not in self._tried:
                self._tried.add(live)
                self._background.alarm(("no card", table.id), self._outbox.pace.stuck, lambda: self._on_no_card(live))
            posted = await channel.send(post)
            self._background.cancel(("no card", table.id))
            if posted != live.card_id:
                self._delete_card(live)
            live.card_id = posted
            if len(live.table.results) > len(table.results):
                self._retire_card(live)
            await self._save(live)
        elif not await channel.edit(card_id, post) and not table.closed and live.card_id == card_id:
            log.info("table %d: its card has gone or cannot be edited, so a new one is posted", table.id)
            self._delete_card(live)
            raise MoreToSend

    def _links(self, live: LiveTable) -> dict[int, str]:
        """For each player who gets their board by DM, a link to that DM."""
        if not live.venue.in_server or live.table.phase != "playing":
            return {}
        people = (self._presences[player.id].person for player in live.table.people)
        return {
            one.id: channel_url(NO_SERVER, one.dm_channel) for one in people if one.dm_channel and not one.dm_closed
        }

    def _retire_card(self, live: LiveTable) -> None:
        """Deletes the card, as a newer message is about to take its place."""
        self._background.cancel(("card", live.table.id))
        self._delete_card(live)

    def _delete_card(self, live: LiveTable) -> None:
        card_id, live.card_id = live.card_id, None
        if card_id is not None:
            subject = f"old card {card_id}"  # not read
            self._sender.to_table(live, subject, Urgency.CARD, lambda to: to.delete(card_id), yields=True)

    def _mark_turn(self, live: LiveTable, text: Text, seq: int) -> None:
        hand = live.table.hand_number

        async def send(channel: Channel) -> None:
            if live.table.phase == "playing" and live.table.hand_number == hand:  # or the result has overtaken it
                await channel.send(Post(named(text, live.table.players)))

        urgency = Urgency.NEWS if self._outbox.is_quiet else Urgency.CARD
        self._sender.to_table(live, f"turn {hand}.{seq}", urgency, send)  # not read

    def _show_inspection(self, live: LiveTable, hand: Hand, doubt: events.Doubted) -> None:
        table, censor = live.table, self._watching.censor(live, hand)

        async def send(channel: Channel) -> None:
            caller = table.who(doubt.seat)
            reveal = reveals.inspected(hand, doubt, named(caller, live.table.players), censor)
            words = listed(arranged("`{word}`", word=censor.word(word)) for word in doubt.words)
            called = tr("{player} called Bananas. Not allowed by the word list: {words}.", player=caller, words=words)
            ask = plural(
                "Opponents: you have {count} second to allow it, on your boards.",
                "Opponents: you have {count} seconds to allow it, on your boards.",
                round(VOTE_SECONDS),
            )
            text = named(sentences(called, ask if hand.doubt == doubt else None), live.table.players)
            picture = Upload("grid.png", grids_png([reveal], channel.locale))
            await channel.send(Post(page=Page(tr("🔍 Inspection"), text), upload=picture))

        self._sender.to_table(live, f"inspection {table.hand_number}.{doubt.seat}", Urgency.OWN, send)  # not read

    def _announce(self, live: LiveTable, hand: Hand | None) -> None:
        """Posts the table's latest result. Without `hand`, it is read back from the store."""
        as_it_ended, number = live.table, live.table.results[-1].number

        async def send(channel: Channel) -> None:
            if number <= live.announced:
                return  # a later result has been posted
            table = live.table if _has_lost_someone(live, as_it_ended) else as_it_ended
            result = next(result for result in table.results if result.number == number)
            post = await self._result_post(live, table, result, hand, channel.locale)
            if _has_lost_someone(live, table):
                raise MoreToSend
            await channel.send(post)
            live.announced = max(live.announced, number)
            await self._save(live)

        post = partial(self._sender.to_table, live, f"result {number}", Urgency.OWN)  # not read
        self._reposts.send(("result", live.table.id, number), post, send)

    async def _result_post(self, live: LiveTable, table: Table, result: Result, hand: Hand | None, locale: str) -> Post:
        view = table_view(table, self._clock.game())
        page, picture = result_page(view, result, await self._ratings.effect(live, result)), None
        with suppress(ValueError):
            ended = hand or fold(await self._tables.history(live, result.number))
            grids = reveals.closing(ended, seat_names(result, table.players), self._watching.censor(live, ended))
            # Compressing takes as long as ten moves.
            png = await asyncio.to_thread(draw_grids(grids, locale).png)
            picture = Upload("grids.png", png, tr("Everyone's grids as the hand ended."))
            found = await self._watching.highlights(live, result.number, ended)
            page = Page(page.title, in_lines(page.text, cards.highlights_text(view, result, found)))
        items = () if table.phase == "playing" else controls.on_result(view, result, live.venue)
        # In a DM, their last board has already told them.
        return Post(page=page, upload=picture, items=items, notify=live.venue.in_server)

    async def _save(self, live: LiveTable) -> None:
        try:
            await self._tables.save_card(live)
        except StoreError as error:
            log.warning("table %d: could not note which message is its card: %s", live.table.id, error)


def _has_lost_someone(live: LiveTable, earlier: Table) -> bool:
    """Whether that earlier state names someone whom the table no longer does, as after a `/forget-me`."""
    return any(live.table.player(player.id) is None for player in earlier.players)
