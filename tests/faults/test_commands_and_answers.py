"""Where commands are offered, and who sees an answer that was slow to come."""

import asyncio

import pytest

from bot import create_bot
from cogs.delivery.transport import answer as interactions
from tests.faults.tables import seated
from tests.loopback.routes import ENTRY_POINT

IN_SERVERS, IN_DMS = 0, 1
LAUNCH = {"id": "77", "name": "launch", "description": "", "type": ENTRY_POINT, "handler": 2}


async def test_a_servers_commands_are_not_offered_in_dms(discord, client):
    for name in ("record", "wordlist", "server", "tournament"):
        assert discord.commands[name]["contexts"] == [IN_SERVERS]
    for name in ("new", "split", "help", "daily", "forget-me"):
        assert discord.commands[name]["contexts"] == [IN_SERVERS, IN_DMS]


async def test_an_app_that_still_offers_one_in_a_dm_is_told_where_it_works(discord, client):
    ann, bob = discord.person("Ann"), discord.person("Bob")
    record = {"players": f"<@{ann.id}> <@{bob.id}>", "winner": ann}
    for name, options in (("record", record), ("wordlist show", {}), ("tournament open", {})):
        assert "belongs to a server" in (await ann.slash(name, **options)).content
    assert list(client.service.tables) == []


async def test_a_sync_keeps_an_entry_point_command_and_is_not_repeated_for_it(discord, pointed, tmp_path):
    discord.commands["launch"] = LAUNCH
    for _ in range(2):
        async with create_bot(tmp_path / "club.db") as client:
            await client.login(discord.token)
    assert discord.commands["launch"]["handler"] == 2
    assert "new" in discord.commands
    assert [request.status for request in discord.requests if request.method == "PUT"] == [200]


async def test_a_sync_that_is_put_off_is_made_when_discord_allows(discord, pointed, tmp_path, caplog):
    discord.fail("PUT", status=429, retry_after=0.05)
    async with create_bot(tmp_path / "club.db") as client:
        client.http.max_ratelimit_timeout = 0.01  # so that this wait counts as a long one
        await client.login(discord.token)
        await discord.until(lambda: "new" in discord.commands)
    assert "rate limited" in caplog.text


@pytest.fixture
def slow(discord, client, monkeypatch):
    """Once called, every command is acknowledged before it begins its work."""
    admit = client.service.flood_limit.admit

    async def admit_late(*arguments):
        await discord.until(lambda: all(asked.acknowledged_at for asked in discord.interactions.values()))
        await asyncio.sleep(0)
        await admit(*arguments)

    def slow_down():
        monkeypatch.setattr(interactions, "_DEFER_AFTER", 0)
        monkeypatch.setattr(client.service.flood_limit, "admit", admit_late)

    return slow_down


@pytest.mark.parametrize(
    ("name", "options", "text", "public"),
    [
        ("record", {"players": "nobody"}, "@mentions only", False),
        ("table close", {}, "closed", True),
        ("stats", {}, "Ann", True),
        ("word", {"word": "cat"}, "allowed", False),
    ],
    ids=["a public command's refusal", "a private command's public answer", "public", "private"],
)
async def test_a_deferred_answer_is_seen_by_those_it_was_meant_for(discord, client, slow, name, options, text, public):
    ann, _ = await seated(discord, client)
    slow()
    asked = ann.send_slash(name, **options, **({"winner": ann} if name == "record" else {}))
    answer = await discord.until(lambda: asked.answer and text in asked.answer.text and asked.answer)
    assert answer.viewer == (None if public else ann.id)
    await discord.until(lambda: asked.original is answer or asked.original.deleted, what="the placeholder to go")


async def test_help_gives_the_hosts_contact_and_privacy_policy(discord, bot):
    discord.application["privacy_policy_url"] = "https://example.org/privacy"
    bot.env["BANANAGRAMS_CONTACT"] = "host@example.org"
    await bot.start()
    ann = discord.person("Ann")
    page = await ann.click(await ann.slash("help"), "Privacy")
    for part in ("host@example.org", "https://example.org/privacy", "forget-me"):
        assert part in page.text


async def test_help_says_so_when_the_host_gave_no_contact(discord, client):
    assert "gave no contact" in (await discord.person("Ann").slash("help", topic="privacy")).text


async def test_a_command_that_fails_after_the_bot_has_closed_logs_no_traceback(discord, client, caplog, monkeypatch):
    began, closed = asyncio.Event(), asyncio.Event()

    async def fail_once_closed(*_, **__):
        began.set()
        await closed.wait()
        raise RuntimeError("Session is closed")

    monkeypatch.setattr(client.service.preferences, "choose", fail_once_closed)
    discord.person("Ann").send_slash("settings")
    await discord.until(began.is_set)
    await client.close()
    closed.set()
    await discord.until(lambda: "/settings: not answered, as the bot was stopping" in caplog.text)
    assert "Traceback" not in caplog.text
