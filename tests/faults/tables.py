"""Getting Ann and Bob to a table on the loopback Discord, into a hand, and out of it."""

from tests.support.seen import dealt


def to(channel):
    return f"/channels/{channel.id}/messages"


def refused(discord):
    """The error code of each request that Discord has refused."""
    return [request.code for request in discord.requests if request.status not in (200, None)]


async def seated(discord, client, channel=None, **options):
    channel = channel or discord.channel()
    ann, bob = discord.person("Ann", channel), discord.person("Bob", channel)
    await ann.slash("new", deal=3, **options)
    await bob.slash("join")
    await client.delivery.drain(10)
    return ann, bob


async def split(discord, client, ann, bob):
    await ann.slash("split")
    for person in (ann, bob):
        await dealt(person)
    await discord.until(lambda: ann.channel.last() and "Show my board here" in ann.channel.last().labels)
    await client.delivery.drain(10)
    return ann, bob


async def one_move_from_the_end(discord, client, channel=None, **options):
    """A hand that Ann wins by saying `cat!`."""
    return await split(discord, client, *await seated(discord, client, channel, enable_peel=False, **options))


def result_in(channel):
    return next((message for message in channel.messages if "wins" in message.text), None)
