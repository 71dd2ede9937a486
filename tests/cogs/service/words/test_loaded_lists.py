import asyncio
import pickle
from itertools import product

import pytest

from cogs.service.words import loaded_lists
from cogs.service.words.loaded_lists import LoadedLists
from data.sqlite.files import migrate
from tests.support.disk import sql
from wordlists.packed import pack

WORDS = ["".join(letters) for letters in product("ABCDEFGH", repeat=5)]


@pytest.fixture
def database(tmp_path):
    migrate(tmp_path / "club.db")
    for name in "XYZ":
        sql(tmp_path / "club.db", "INSERT INTO word_lists VALUES (?, ?)", name, pack([*WORDS, name * 2]))
    return tmp_path / "club.db"


async def test_those_who_want_a_list_at_once_share_one_load(database):
    lists = LoadedLists(database)
    assert len(set(await asyncio.gather(*(lists.get("X") for _ in range(150))))) == 1


async def test_a_job_carries_only_the_name_of_a_list(database):
    carried = pickle.dumps(await LoadedLists(database).get("Y"))
    assert len(carried) < 1000
    assert [word in pickle.loads(carried) for word in ("YY", "XX")] == [True, False]


async def test_only_the_lists_used_most_lately_are_kept_and_one_in_use_outlives_that(database, monkeypatch):
    monkeypatch.setattr(loaded_lists, "MOST_LISTS", 2)
    lists = LoadedLists(database)
    x, _, z = [await lists.get(name) for name in "XYZ"]
    assert await lists.get("Z") is z
    assert await lists.get("X") is not x
    assert "XX" in x
