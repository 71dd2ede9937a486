"""The log of what happens at tables. It holds no name, letter or typed text."""

import logging

from cogs.service.tables.tables import Update
from engine.state import events

log = logging.getLogger("bananagrams")


def on_update(update: Update) -> None:
    table, cause = update.live.table, type(update.command).__name__
    if table is update.before:
        return
    if not update.before.players:
        venue = update.live.venue
        where = f"server {venue.guild}, channel {venue.place}" if venue.in_server else "a DM"  # not read
        log.info("table %d: opened for %s in %s", table.id, table.rules.variant, where)
    for stamped in update.events:
        event = stamped.event
        if isinstance(event, events.Dealt):
            log.info("table %d: hand %d dealt to %d seats", table.id, table.hand_number, len(event.racks))
        elif isinstance(event, events.Ended):
            log.info("table %d: hand %d ended in %s, after %s", table.id, table.hand_number, event.how, cause)
        else:
            log.debug("table %d: hand %d, event %d: %s", table.id, table.hand_number, stamped.seq, type(event).__name__)
    if table.closed and not update.before.closed:
        log.info("table %d: closed, as %s", table.id, "its time ran out" if cause == "Tick" else f"a result of {cause}")
