"""A made-up past for a database, and a search of a folder's bytes that knows nothing of the schema."""

from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from random import Random

from cogs.service.game import GameService
from data.people.people import Person
from data.store import Store
from data.tables.events import packed_hands
from data.tables.tables import TableChange
from data.venue import Venue
from engine.rules import ruleset
from engine.state.series import Line, Result
from engine.state.table import Player, Table
from engine.value import replace
from tests.support.systems import WINDOWS


def crowd(count, seed=1):
    """Names by id. The ids are as long as Discord's, and no name is part of another."""
    rng = Random(seed)
    return {rng.randrange(2**57, 2**60): f"{rng.choice(['Ann', 'Zoë', 'Дима'])} Q{n:04}x" for n in range(count)}


async def store_past(database, names, hands, guilds=(7, 8), regular=None, seed=1):
    """Closed series among those people, of one hand or two, and solitaires. A `regular` is in every one."""
    store, rng, changes = Store(database), Random(seed), []
    others = [person for person in names if person != regular]
    await store.open()
    try:
        id, when = await store.tables.last_id(), datetime.now(UTC) - timedelta(days=730)
        while hands:
            people = [*([regular] if regular else []), *rng.sample(others, 4)][: rng.choice([1, 2, 2, 3, 4, 4])]
            table = _series(id := id + 1, people, names, min(hands, len(people), rng.randint(1, 2)), rng)
            venue = Venue(rng.choice(guilds), 70) if len(people) > 1 else Venue.dm_of(people[0])
            changes.append(TableChange(venue, None, table, (), when + timedelta(minutes=90 * id % 10**6)))
            hands -= len(table.results)
        for start in range(0, len(changes), 500):
            await store.tables.save_all(changes[start : start + 500])
        async with store._database.write() as db:
            rows = [(person, rng.randrange(2**60), Person(person).theme) for person in names]
            db.executemany(
                "INSERT OR IGNORE INTO people (id, dm_channel, dm_closed, auto_peel, text_board, theme) "
                "VALUES (?, ?, 0, 0, 0, ?)",
                rows,
            )
    finally:
        await store.close()


@asynccontextmanager
async def loaded_service(database):
    """With no Discord, and its clocks not yet going."""
    service = GameService(database, database.parent / "lists", Random(1))
    try:
        await service.load()
        yield service
    finally:
        await service.close()


async def pack_all(database):
    """Packs its finished hands, as a running bot soon would."""
    store, after = Store(database), (0, 0)
    await store.open()
    try:
        while hands := await store.packing.next_few(after):
            await store.packing.save(packed_hands(database, hands))
            after = max(hands)
    finally:
        await store.close()


def _series(id, people, names, hands, rng):
    rules, winner = ruleset(best_of=2 * hands - 1) if len(people) > 1 else ruleset("solitaire"), rng.choice(people)
    lines = tuple(Line(one, seat, one == winner, remaining=3 * (one != winner)) for seat, one in enumerate(people))
    results = tuple(Result(number + 1, rules, "bananas", 300.0, lines) for number in range(hands))
    table = Table(id, rules, 0, tuple(Player(person, names[person]) for person in people), results, hands)
    return replace(table, closed=True, champions=(winner,))


def row_number(id):
    """As SQLite writes one of Discord's length: eight sevens of bits, and an eight."""
    return bytes([*(id >> shift & 127 | 128 for shift in range(57, 7, -7)), id & 255])


def traces(folder, person, *names):
    """Pairs of a file and what it holds of them: the id as an integer, a row's number or text, or a name."""
    forms = {"integer": person.to_bytes(8), "row number": row_number(person), "text": str(person).encode()}
    for name in names:
        forms |= {name: name.encode(), f"{name}, in lower case": name.encode().lower()}
    # Only Windows shows the temporary files that hold unpacked word lists, and it lets nobody else open them.
    files = [path for path in folder.rglob("*") if path.is_file() and not (WINDOWS and path.name.startswith("tmp"))]
    stored = {path.name: path.read_bytes() for path in files}
    return [(file, form) for file, held in stored.items() for form, sought in forms.items() if sought in held]
