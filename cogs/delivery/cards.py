"""What a table posts for everyone: its card, an inspected grid, and each result."""

import logging
from contextlib import suppress
from functools import partial

from cogs.delivery import controls
from cogs.delivery.buttons import channel_url
from cogs.delivery.message import Post, Upload
from cogs.delivery.outbox import MoreToSend, Outbox, Urgency
from cogs.delivery.sender import Line, Mail
from cogs.service import jobs
from cogs.service.background import Tasks
from cogs.service.clock import Clock
from cogs.service.preferences import People
from cogs.service.tables import LiveTable, Update
from data.errors import StoreError
from data.tables import TableStore
from engine.actions.inspection import VOTE_SECONDS
from engine.commands import Forget, Record, TakeBack
from engine.phrases import listed
from engine.state import events
from engine.state.fold import fold
from engine.state.hand import Hand
from engine.state.series import Result
from engine.state.table import Table
from engine.views import reveals
from engine.views.seat import table_view
from render import cards
from render.pictures import grids_png
from render.results import seats, who
from render.text import Page, named

log = logging.getLogger(__name__)


def seat_names(table: Table, result: Result) -> list[str]:
    return [named(who([line.person for line in side]), table.players, escape=False) for side in seats(result)]


class Cards:
    def __init__(
        self, store: TableStore, people: People, mail: Mail, outbox: Outbox, clock: Clock, tasks: Tasks
    ) -> None:
        self._store, self._people, self._mail = store, people, mail
        self._outbox, self._clock, self._tasks = outbox, clock, tasks

    def on_update(self, update: Update) -> None:
        live, before, table = update.live, update.before, update.live.table
        if table is before or table.rules.solo:
            return
        happened = [stamped.event for stamped in update.events]
        hand = table.hand
        for event in happened:
            if isinstance(event, events.Doubted) and hand and live.venue.guild:
                self._show_inspection(live, hand, event)
        if hand and any(isinstance(event, events.Ended) for event in happened):
            self._retire_card(live)
            self._announce(live, table.results[-1], hand)
        elif table.asked_at is not None and before.asked_at is None:
            self._retire_card(live)
            self._mail.to_table(live, "ping", Urgency.OWN, partial(self._card, live, True, len(table.results)))
        elif hand and before.hand and before.phase == "playing" and table.players == before.players:
            if live.venue.guild:
                self._refresh_in_hand(live, at_once=hand.latest is not before.hand.latest or not before.hand.started)
        elif live.card_id or not (
            table.phase in ("over", "closed") or isinstance(update.command, Record | TakeBack | Forget)
        ):
            self.refresh(live, Urgency.NEWS if live.card_id else Urgency.OWN)

    def refresh(self, live: LiveTable, urgency: Urgency) -> None:
        self._tasks.cancel(("card", live.table.id))
        if urgency != Urgency.CARD or not live.channel_lost:
            self._mail.to_table(live, "card", urgency, partial(self._card, live, False, len(live.table.results)))

    def resume(self, live: LiveTable) -> None:
        """Posts a result that was saved just before the bot went down."""
        table = live.table
        if table.rules.solo:
            return
        if table.phase == "playing":
            if live.venue.guild:
                self.refresh(live, Urgency.CARD)
        elif table.results and table.results[-1].number > live.announced and table.results[-1].recorded_by is None:
            self._retire_card(live)
            self._announce(live, table.results[-1], None)

    def _refresh_in_hand(self, live: LiveTable, at_once: bool) -> None:
        key = ("card", live.table.id)
        if at_once and self._outbox.is_quiet:
            self.refresh(live, Urgency.CARD)
        elif not self._tasks.is_set(key):
            self._tasks.alarm(key, self._outbox.pace.card_delay, lambda: self.refresh(live, Urgency.CARD))

    async def _card(self, live: LiveTable, ping: bool, results: int, line: Line) -> None:
        table, card_id = live.table, live.card_id
        if card_id is None and len(table.results) > results:
            return  # the hand ended while this waited, and its result takes the card's place
        if card_id is None and table.phase == "playing" and not live.venue.guild:
            return  # in a DM it would only push the board out of sight
        view = table_view(table, self._clock.game())
        page = cards.card(view, self._links(live), self._clock.unix(), in_dm=not live.venue.guild)
        absent = [player.id for player in table.people if not player.ready and ping]
        content = f"{listed((f'<@{person}>' for person in absent), 16)}: ready for a hand?" if absent else ""
        post = Post(content, page, items=controls.on_card(view, live.venue), pings=absent)
        if card_id is None or ping:
            live.card_id = await line.send(post)
            if len(live.table.results) > len(table.results):
                self._retire_card(live)
            await self._save(live)
        elif not await line.edit(card_id, post) and not table.closed:
            log.info("table %d: its card has gone, so a new one is posted", table.id)
            live.card_id = None
            raise MoreToSend

    def _links(self, live: LiveTable) -> dict[int, str]:
        if not live.venue.guild or live.table.phase != "playing":
            return {}
        people = (self._people[player.id].person for player in live.table.people)
        return {one.id: channel_url(0, one.dm_channel) for one in people if one.dm_channel and not one.dm_closed}

    def _retire_card(self, live: LiveTable) -> None:
        self._tasks.cancel(("card", live.table.id))
        card_id, live.card_id = live.card_id, None
        if card_id is not None:
            post = Post(page=Page(f"🍌 {live.table.rules.preset.title}", "This table goes on below."))
            self._mail.to_table(live, f"old card {card_id}", Urgency.CARD, lambda line: line.edit(card_id, post))

    def _show_inspection(self, live: LiveTable, hand: Hand, doubt: events.Doubted) -> None:
        table, censor = live.table, jobs.censor()

        async def send(line: Line) -> None:
            caller = table.who(doubt.seat)
            reveal = reveals.inspected(hand, doubt, named(caller, table.players, escape=False), censor)
            words = listed(f"`{censor.word(word)}`" for word in doubt.words)
            ask = f"Opponents: you have {VOTE_SECONDS:.0f} seconds to allow it, on your boards."
            vote = ask if hand.doubt == doubt else ""
            text = named(f"{caller} called Bananas. Not allowed by the word list: {words}. {vote}", table.players)
            await line.send(Post(page=Page("🔍 Inspection", text), upload=Upload("grid.png", grids_png([reveal]))))

        self._mail.to_table(live, f"inspection {table.hand_number}.{doubt.seat}", Urgency.OWN, send)

    def _announce(self, live: LiveTable, result: Result, hand: Hand | None) -> None:
        table = live.table

        async def send(line: Line) -> None:
            view = table_view(table, self._clock.game())
            picture = None
            with suppress(ValueError):
                ended = hand or fold(await self._store.history(table.id, result.number))
                grids = reveals.closing(ended, seat_names(table, result), jobs.censor())
                picture = Upload("grids.png", grids_png(grids), "Everyone's grids as the hand ended.")
            page = cards.result_page(view, result)
            await line.send(Post(page=page, upload=picture, items=controls.on_result(view, result, live.venue)))
            live.announced = max(live.announced, result.number)
            await self._save(live)

        self._mail.to_table(live, f"result {result.number}", Urgency.OWN, send)

    async def _save(self, live: LiveTable) -> None:
        try:
            await self._store.save_card(live.table.id, live.card_id, live.announced)
        except StoreError as error:
            log.warning("table %d: could not note which message is its card: %s", live.table.id, error)
