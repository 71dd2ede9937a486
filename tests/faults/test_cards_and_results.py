"""What a table posts in its channel, when Discord makes that hard."""

import pytest

from engine.value import replace
from tests.faults.tables import one_move_from_the_end, refused, result_in, seated, to
from tests.loopback.records import SEND_MESSAGES
from tests.support.disk import sql
from tests.support.pace import UNPACED

RETRIES = 3


@pytest.fixture
def pace():
    return replace(UNPACED, patience=0.05, stuck=0.3, reposts=(0.1,) * RETRIES)


@pytest.mark.parametrize(("minutes", "afresh"), [(54, False), (56, True)])
async def test_an_old_card_is_posted_afresh_and_not_edited(discord, client, later, tmp_path, minutes, afresh):
    ann, _ = await seated(discord, client)
    old = ann.channel.last()
    later(minutes)
    await discord.person("Cy", ann.channel).slash("join")
    await client.delivery.drain(10)
    (card,) = ann.channel.messages
    assert "Cy" in card.text
    assert (old.deleted, "Cy" not in old.text) == (afresh, afresh)
    assert sql(tmp_path / "club.db", "SELECT card_id FROM tables") == [(card.id,)]


@pytest.mark.parametrize(("status", "code"), [(400, 20009), (403, 400001), (403, 50013), (413, 40005)])
async def test_a_result_that_cannot_carry_its_picture_is_posted_without_it(discord, client, caplog, status, code):
    ann, _ = await one_move_from_the_end(discord, client)
    discord.fail("POST", to(ann.channel), status=status, code=code, times=None, when=lambda request: request.files)
    await ann.say("cat!")
    result = await discord.until(lambda: result_in(ann.channel))
    await client.delivery.drain(10)
    assert result.files == {}
    assert "image" not in result.embeds[0]
    assert "Rematch" in result.labels
    assert refused(discord) == [code]
    assert str(code) in caplog.text


@pytest.mark.parametrize("arrived", [False, True])
async def test_a_result_that_was_given_up_on_is_posted_once_when_discord_is_back(
    discord, client, caplog, tmp_path, arrived
):
    ann, _ = await one_move_from_the_end(discord, client)
    discord.fail("POST", to(ann.channel), status=503, times=1 + len(UNPACED.backoff), after=arrived)
    await ann.say("cat!")
    await discord.until(lambda: sql(tmp_path / "club.db", "SELECT announced FROM tables") == [(1,)])
    await client.delivery.drain(10)
    assert ann.channel.messages == [result_in(ann.channel)]
    assert "grids.png" in result_in(ann.channel).files


async def test_a_result_is_posted_once_a_permission_is_given_back(discord, client):
    ann, bob = await one_move_from_the_end(discord, client)
    discord.deny(ann.channel, SEND_MESSAGES)
    await ann.say("cat!")
    await bob.next_dm("A moderator can give me")
    discord.deny(ann.channel, 0)
    assert "Rematch" in (await discord.until(lambda: result_in(ann.channel))).labels


async def test_a_result_is_not_tried_for_ever(discord, client):
    ann, _ = await one_move_from_the_end(discord, client)
    fault = discord.fail("POST", to(ann.channel), status=403, code=50001, times=None)
    await ann.say("cat!")
    await discord.until(lambda: fault.hits > RETRIES)
    await client.delivery.drain(10)
    assert not client.service.background.is_set(("result", 1, 1))


@pytest.mark.parametrize("wait", [20, 600], ids=["slept through", "too long to sleep through"])
async def test_a_rate_limited_edit_does_not_hold_up_the_result(discord, client, hand, wait):
    ann, bob = hand
    fault = discord.fail("PATCH", to(ann.channel) + "/*", status=429, retry_after=wait, times=None)
    await ann.say("cat!")
    await discord.until(lambda: fault.hits)
    await bob.click(await bob.slash("leave", where=bob.dm), "Leave")
    await discord.until(lambda: result_in(ann.channel), what="the result")
    assert fault.hits == 1


async def test_a_tournaments_old_card_is_posted_afresh(discord, client, later):
    ann = discord.person("Ann", discord.channel())
    await ann.slash("tournament open")
    old = await discord.until(ann.channel.last)
    later(56)
    await ann.click(old, "Join")
    await discord.until(lambda: old.deleted and ann.channel.last("Ann"))
    assert old.edited_at is None


@pytest.mark.parametrize("arrived", [False, True])
@pytest.mark.parametrize("command", ["new", "tournament open"])
async def test_a_card_that_was_given_up_on_is_posted_once_when_discord_is_back(discord, client, command, arrived):
    ann = discord.person("Ann", discord.channel())
    discord.fail("POST", to(ann.channel), status=503, times=1 + len(UNPACED.backoff), after=arrived)
    await ann.slash(command)
    await discord.until(lambda: any(one.path == to(ann.channel) and one.status == 200 for one in discord.requests))
    (card,) = ann.channel.messages
    assert "Join" in card.labels


@pytest.mark.parametrize("status", [500, 503])
async def test_the_opener_is_told_how_friends_can_join_a_table_with_no_card(discord, client, caplog, status):
    ann = discord.person("Ann", discord.channel())
    discord.fail("POST", to(ann.channel), status=status, times=None)
    answer = await ann.slash("new")
    await discord.until(lambda: "/join" in answer.content)
    assert "table 1: Discord has not taken its card" in caplog.text


async def test_a_tournaments_standings_are_posted_when_discord_is_back(discord, client):
    channel = discord.channel()
    people = [discord.person(name, channel) for name in ("Ann", "Bob", "Cy", "Di")]
    await people[0].slash("tournament open")
    card = await discord.until(channel.last)
    for person in people:
        await person.click(card, "Join")
    await people[0].click(card, "Start")
    tries = 1 + len(UNPACED.backoff)
    fault = discord.fail("POST", to(channel), status=503, times=tries, when=lambda request: request.files)
    (live,) = client.service.tournaments
    for person in people[:3]:
        await client.service.tournaments.drop(live, person.id, by=person.id)
    if live.tournament.awaited:
        await people[3].slash("split")
    await discord.until(lambda: any("tournament.png" in message.files for message in channel.messages))
    assert fault.hits == tries


async def test_someone_who_is_forgotten_in_mid_hand_is_not_named_in_its_result(discord, client, hand):
    ann, bob = hand
    await bob.click(await bob.slash("forget-me"), "Forget me")
    result = await discord.until(lambda: result_in(ann.channel))
    assert "Bob" not in result.text
    assert "Ann 1 · Someone 0" in result.text
    assert "Someone left." in (await ann.next_dm("wins")).content
