from data.store import Store
from tests.support.disk import sql


async def test_start_up_reads_through_open_tables_and_never_scans_the_past(tmp_path):
    store, queries = Store(tmp_path / "club.db"), []
    await store.open()
    await store._database._reader.set_trace_callback(queries.append)
    for load in (
        store.tables.game_time,
        lambda: store.tables.load_open(0.0),
        store.tables.live_sources,
        store.people.at_open_tables,
    ):
        await load()
    await store.close()
    steps = [step[3] for query in queries for step in sql(tmp_path / "club.db", f"EXPLAIN QUERY PLAN {query}")]
    scans = [step for step in steps if step.startswith("SCAN") and "CONSTANT" not in step and "subquery" not in step]
    assert scans
    assert all("open_tables" in step for step in scans)
