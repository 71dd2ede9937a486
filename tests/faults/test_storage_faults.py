"""A database that cannot be written to, or must not be."""

import sys

import psutil
import pytest

from data.errors import HostError
from data.sqlite import files
from tests.loopback.process import BotProcess
from tests.support.disk import allow_writes, locked, refuse_writes, rows, sql
from tests.support.seen import rack, refusal


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can change a running process's limits")
async def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(discord, bot):
    await bot.start()
    ann = discord.person("Ann")
    tiles = rack(await ann.say("split"))
    process = psutil.Process(bot.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    # Room for part of a page, so that the commit is torn as it would be on a full disk.
    process.rlimit(psutil.RLIMIT_FSIZE, (bot.database.with_suffix(".db-wal").stat().st_size + 1000, usual[1]))
    refused = await ann.say(f"dump {tiles[0]}")
    assert "could not save that" in refused.content
    assert rack(refused) == tiles
    await bot.logged("table 1: Play refused, as the database failed")
    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    after = rack(await ann.say(f"dump {tiles[0]}"))
    assert len(after) == len(tiles) + 2
    await bot.kill()
    await bot.start()
    assert rack(await ann.next_dm("I restarted")) == after


async def test_a_locked_database_refuses_the_move_and_play_goes_on_once_it_is_free(club, errors):
    ann, bob = await club.start("Ann", "Bob", deal=3, tiles_first="CAT DOG")
    with locked(club.database):
        assert "could not save that" in (await ann.say("cat")).content
        assert (await bob.slash("grid")).attachments
    assert "table 1: Play refused, as the database failed: database is locked" in errors.take()
    assert ann.rack == "ACT"
    assert "CAT at" in (await ann.say("cat")).content


async def test_a_deadline_that_could_not_be_saved_is_kept(club, errors):
    ann, _ = await club.seat("Ann", "Bob")
    await ann.slash("split")
    refuse_writes(club.database, "events")
    await club.wait(6)
    assert not club.table.hand.started
    assert 1 <= errors.take().count("table 1: Tick refused") <= 2
    allow_writes(club.database)
    await club.wait(6)
    assert ann.last.attachments


def overwritten(path):
    with path.open("r+b") as file:
        file.seek(3 * 4096)
        file.write(b"\xff" * 4096)


def cut_short(path):
    path.write_bytes(path.read_bytes()[:10_000])


def prose(path):
    path.write_text("Dear diary, " * 100)


def newer(path):
    sql(path, "PRAGMA user_version = 999")


def foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        *((damage, "is corrupt") for damage in (overwritten, cut_short, prose)),
        (newer, "newer version"),
        (foreign, "another program's"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_named_and_left_untouched(tmp_path, damage, complaint):
    path = tmp_path / "club.db"
    files.migrate(path, files.MIGRATIONS[:1])
    damage(path)
    before = path.read_bytes()
    with pytest.raises(HostError, match=f"club.db .*{complaint}"):
        files.migrate(path)
    assert path.read_bytes() == before
    assert not list(tmp_path.glob("*backup*"))


@pytest.mark.parametrize(("damage", "advice"), [(overwritten, "restore a backup"), (newer, "upgrade the bot")])
async def test_such_a_file_stops_start_up_in_one_sentence(discord, bot, damage, advice):
    bot.home.mkdir()
    files.migrate(bot.database)
    damage(bot.database)
    before = bot.database.read_bytes()
    assert advice in await refusal(bot)
    assert (bot.database.read_bytes(), discord.requests) == (before, [])


async def test_a_second_bot_on_the_same_database_is_refused_and_the_first_plays_on(discord, bot):
    await bot.start()
    ann = discord.person("Ann")
    await ann.say("split")
    before = rows(bot.database)
    assert "The bot is already running" in await refusal(BotProcess(discord, bot.home))
    assert (rows(bot.database), discord.gateway.identifies) == (before, 1)
    assert "board.png" in (await ann.say("shuffle")).files
