"""The daily post, from the bot as its own process."""

from datetime import UTC, datetime

from tests.support.disk import sql


async def test_a_kill_after_the_post_arrives_unacknowledged_does_not_double_it(discord, bot):
    channel, today = discord.channel(), datetime.now(UTC).date().isoformat()
    posts = f"/channels/{channel.id}/messages"
    await bot.start()
    await bot.terminate()
    columns = "guild_id, daily_channel, daily_since"
    sql(bot.database, f"INSERT INTO server_settings ({columns}) VALUES (?, ?, ?)", channel.guild, channel.id, today)
    fault = discord.reset("POST", posts, after=True, times=None)
    await bot.start()
    await discord.until(lambda: fault.hits)
    await bot.kill()
    fault.lift()
    await bot.start()
    await discord.until(lambda: any(one.path == posts and one.status == 200 for one in discord.requests))
    assert [message.labels for message in channel.messages] == [["Play"]]
