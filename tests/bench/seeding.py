"""Tables in mid-hand, written through the store before the bot starts."""

from dataclasses import dataclass
from datetime import UTC, datetime

from data.people.people import Person
from data.store import Store
from data.tables.tables import TableChange
from data.venue import Venue
from data.words.lists import DealtWith, Edition, UploadedList
from engine.value import replace
from tests.bench.scripts import Script
from wordlists.packed import digest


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


async def store_games(trial, hands, lists=()):
    """Stores games as they stand. Each of `hands` is a game and its channel. Returns the person at each."""
    store, people, changes = Store(trial.bot.database), [], []
    await store.open()
    try:
        for guild, packed in lists:
            await store.lists.add(guild, "own", UploadedList(digest(packed), 0, "own.txt"), packed)
        for id, (game, channel) in enumerate(hands, 1):
            person, words = trial.someone(channel), game.words.digest
            players = tuple(replace(one, id=person.id) if one.id == 1 else one for one in game.table.players)
            venue = Venue(channel.guild, channel.id) if channel else Venue.dm_of(person.id)
            dealt = DealtWith(words, Edition(words, frozenset(), frozenset()), bool(lists))
            table = replace(game.table, id=id, players=players)
            changes.append(TableChange(venue, None, table, game.history, datetime.now(UTC), dealt_with=dealt))
            await store.people.save(Person(person.id, person.dm.id))
            people.append(person)
        await store.tables.save_all(changes)
    finally:
        await store.close()
    return people
