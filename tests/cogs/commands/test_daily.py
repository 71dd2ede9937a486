import re

from tests.support.club import text

DAY = 86400


async def test_everyone_gets_the_same_daily_and_only_the_first_attempt_counts(club):
    ann, bob, cy = (club.member(name) for name in ("Ann", "Bob", "Cy"))
    await club.warm_up()
    assert (await ann.slash("daily")).ephemeral
    await club.restart()
    await bob.slash("daily")
    await cy.slash_in_dm("daily")
    assert ann.rack == bob.rack == cy.rack
    assert "Bunch: 29" in ann.last.content
    assert "no hints in the daily" in (await ann.say("hint")).content
    await club.race(ann, pause=1)
    share = re.search("To share: `(.*)`", ann.last.content)[1]
    assert re.fullmatch(r"🍌 Bananagrams daily 2026-01-01: [\d:]+ · \d+ words · \d+ dumps? · 🔥 1 day", share)
    await bob.click(await bob.slash("leave"), "Leave")
    await bob.click(await bob.slash("daily"), "Play it again, uncounted")
    await club.race(bob, pause=0)
    assert "only your first attempt" in bob.last.content
    board = text(await ann.slash("daily", show="leaderboard"))
    assert re.search(r"`1` Ann: .*\n`–` Bob: not finished$", board)
    assert "Cy" not in board
    shared = await ann.click(await ann.slash("daily"), "Share here")
    assert not shared.ephemeral
    assert share in shared.content


async def test_a_daily_stays_private_until_its_day_is_over_and_streaks_grow(club):
    ann = club.member("Ann")
    await club.warm_up()
    await ann.slash("daily")
    first_rack = ann.rack
    await club.race(ann, pause=0)
    finished = ann.last
    assert "stay private" in (await ann.click(finished, "Replay")).content
    assert "never dealt" in (await ann.slash("daily", show="yesterday")).content
    await club.wait(DAY)
    assert (await ann.click(finished, "Replay")).attachments
    assert (await ann.slash("daily", show="yesterday")).attachments
    await ann.slash("daily")
    assert ann.rack != first_rack
    await club.race(ann, pause=0)
    assert "🔥 2 days" in ann.last.content
    await club.wait(2 * DAY)
    await ann.slash("daily")
    await club.race(ann, pause=0)
    assert "🔥 1 day" in ann.last.content
