import pytest

from cogs.delivery.transport.mentions import CommandMentions
from cogs.delivery.transport.post import Post
from engine.text import plain, verbatim
from render.locales.language import ENGLISH
from render.text import Page
from tests.support.club import text
from tests.support.english import english


@pytest.fixture
def mentions():
    mentions = CommandMentions()
    mentions.learn({"stats": 1, "table close": 2, "dump": 3})
    return mentions


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("Try `/stats`.", "Try </stats:1>."),
        ("`/table close` it, or `u`", "</table close:2> it, or `u`"),
        ("as in `/dump q`", "as in </dump:3> `q`"),
        (f"{english(plain('`Ann'))} has `/stats`", "\\`Ann has </stats:1>"),
    ],
)
def test_a_command_in_backticks_becomes_a_mention(mentions, written, sent):
    assert mentions.linked(written) == sent


@pytest.mark.parametrize(
    "written", ["`/table`", "`/statsx`", "/stats", "`a`/stats`b`", "```\n`/stats`\n```", english(plain("`/stats`"))]
)
def test_all_else_stays_as_it_is(mentions, written):
    assert mentions.linked(written) == written


def test_a_title_and_a_text_with_no_room_stay_plain(mentions):
    mentions.learn({"stats": 10**18})
    long, short = verbatim("x" * 1990 + "`/stats`"), verbatim("`/stats`")
    sent = Post(long, Page(short, short)).to_send(ENGLISH, mentions)
    assert sent["content"].endswith("`/stats`")
    assert (sent["embed"].title, sent["embed"].description) == ("`/stats`", f"</stats:{10**18}>")


async def test_the_ids_are_those_that_discord_gave_at_a_sync_or_after_a_restart(club):
    ann = club.member("Ann")
    ids = {command.name: command.id for command in await club.env.bot.tree.fetch_commands()}
    assert f"</new:{ids['new']}>" in (await ann.say("hello")).content
    await club.restart()
    assert f"</daily:{ids['daily']}>" in text(await ann.slash("help"))


async def test_without_the_ids_a_command_is_plain_text(club):
    club.env.inject_error("GET", "/applications/*/commands", status=403, code=50001, times=None)
    await club.restart()
    assert "`/new`" in (await club.member("Ann").say("hello")).content
