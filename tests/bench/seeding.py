"""Tables in mid-hand, written through the store before the bot starts."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

from data.people import Person
from data.store import Store
from data.venue import Venue
from tests.bench.scripts import Script


@dataclass(eq=False)
class Seated:
    id: int
    script: Script
    played: int  # how many of the script's steps its hand has taken
    channel: object
    people: list
    hand: int = 1


async def seat(discord, database, stages, guild=None, channel=None):
    """A table for each pair of a script and a number of steps, each in its own server unless told otherwise."""
    store, seated = Store(database), []
    await store.open()
    try:
        for id, (script, played) in enumerate(stages, await store.tables.last_id() + 1):
            place, table = channel or discord.channel(guild or discord.new_id()), script.after(played)
            people = [discord.person(player.name, place) for player in table.players]
            players = tuple(replace(player, id=person.id) for player, person in zip(table.players, people, strict=True))
            table, venue = replace(table, id=id, players=players), Venue(place.guild, place.id)
            await store.tables.save(venue, None, table, script.history(played), datetime.now(UTC))
            for person in people:
                await store.people.save(Person(person.id, person.dm.id))
            seated.append(Seated(id, script, played, place, people))
    finally:
        await store.close()
    return seated
