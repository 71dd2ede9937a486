"""A DM that is failing, with its retries far from over."""

import pytest

from engine.value import replace
from tests.faults.tables import one_move_from_the_end, seated, to
from tests.support.pace import UNPACED
from tests.support.seen import dealt, rack

OPENING_A_DM = "/users/@me/channels"
# After a third failure the next try is so far off that no test can be waiting for it.
SLOW = replace(UNPACED, backoff=(0.01, 0.01, 600, 600))
IMPATIENT = replace(SLOW, stuck=0.3)


@pytest.fixture
def pace():
    return SLOW


def ping_for(person):
    return person.channel.last(f"<@{person.id}> I can't")


@pytest.mark.parametrize("pace", [IMPATIENT], ids=["impatient"])
@pytest.mark.parametrize(
    ("fault", "logged"),
    [({"status": 500}, "stuck"), ({"status": 503}, "503"), ({"status": 429, "retry_after": 600}, "rate limited")],
    ids=["retried by discord.py", "retried by the outbox", "told to wait"],
)
async def test_the_board_goes_to_a_window_while_the_retries_go_on(discord, client, caplog, fault, logged):
    ann, bob = await seated(discord, client)
    discord.fail("POST", to(bob.dm), times=None, **fault)
    await ann.slash("split")
    await discord.until(lambda: rack(bob.ephemeral[0]) == "DGO")
    assert "I can't send you DMs" in bob.ephemeral[0].content
    assert sum(line.startswith("table 1: board") and logged in line for line in caplog.messages) == 1


@pytest.mark.parametrize("pace", [IMPATIENT], ids=["impatient"])
async def test_with_no_window_they_are_pinged_and_the_dm_still_comes(discord, client, later):
    ann, bob = await seated(discord, client)
    fault = discord.fail("POST", to(bob.dm), status=500, times=None)
    later(16)
    await ann.slash("split")
    assert "Show my board here" in (await discord.until(lambda: ping_for(bob))).labels
    fault.lift()
    assert rack(await dealt(bob)) == "DGO"


async def test_a_board_does_not_wait_unseen_behind_a_failing_lesson(discord, client):
    channel = discord.channel()
    ann, bob = discord.person("Ann", channel), discord.person("Bob", channel)
    discord.fail("POST", to(bob.dm), status=503, times=None)
    await ann.slash("new", deal=3)
    await bob.slash("join")
    await discord.until(lambda: client.delivery.presences[bob.id].dms_fail)
    await ann.slash("split")
    await discord.until(lambda: rack(bob.ephemeral[0]) == "DGO" and "having trouble" in bob.ephemeral[0].content)


@pytest.mark.parametrize("status", [500, 503])
async def test_a_blip_pings_nobody(discord, client, later, status):
    ann, bob = await seated(discord, client)
    discord.fail("POST", to(bob.dm), status=status)
    later(16)
    await ann.slash("split")
    await dealt(bob)
    await client.delivery.drain(10)
    assert ping_for(bob) is None


@pytest.mark.parametrize(("opens", "answer"), [("new", "`split`"), ("tournament open", "Hello!")])
async def test_after_40003_a_message_is_answered_at_once_and_the_log_has_one_line(
    discord, client, caplog, opens, answer
):
    ann = discord.person("Ann", discord.channel())
    discord.fail("POST", OPENING_A_DM, status=400, code=40003, times=None)
    await ann.slash(opens)
    if opens != "new":
        await ann.click(await discord.until(ann.channel.last), "Join")
    await discord.until(lambda: client.delivery.presences[ann.id].dm_failures == 3)
    await ann.next_dm(answer, ann.send("hi").at)
    assert sum("opening DMs too fast" in line and "40003" in line for line in caplog.messages) == 1


async def test_a_dm_that_has_waited_does_not_name_someone_forgotten_meanwhile(discord, client):
    ann, bob = await one_move_from_the_end(discord, client, best_of=3)
    await discord.person("Cy", ann.channel).slash("join")
    await ann.say("cat!")
    await client.delivery.drain(10)
    discord.fail("POST", to(bob.dm), status=503, times=3)
    await ann.slash("split")
    await discord.until(lambda: client.delivery.presences[bob.id].dms_fail)
    await ann.click(await ann.slash("forget-me"), "Forget me")
    question = await bob.next_dm("is ready for a hand", bob.send("thanks").at)
    assert "Ann" not in question.content
