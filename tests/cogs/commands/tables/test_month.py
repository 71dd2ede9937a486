"""A month of one group's Friday series."""

from tests.support.club import text

WEEK = 7 * 86400
WORDS = ("CAT", "DOG", "PIG")


async def win(club, winner, *others):
    for person in (winner, *others):
        await person.say("split")
    await club.wait(6)
    await winner.say(next(word for word in WORDS if sorted(word) == sorted(winner.rack)) + "!")


async def test_a_weekly_best_of_5_lasts_a_month_and_is_found_by_name_afterwards(club):
    rules = {"variant": "cafe", "deal": 3}
    ann, bob, cy = await club.start("Ann", "Bob", "Cy", tiles_first="".join(WORDS), best_of=5, name="Fridays", **rules)
    di, eve, fay = (club.member(name) for name in ("Di", "Eve", "Fay"))
    await ann.say("cat!")

    await club.wait(WEEK + 300)
    await cy.slash("leave")
    await di.slash("join")
    await win(club, bob, ann, di)

    await ann.slash("new", variant="solitaire", deal=3, enable_peel=False)
    await ann.say("cat!")
    await eve.click(await eve.slash("new", **rules), "Open another")
    await fay.slash("join")
    await eve.slash("split")
    await club.wait(6)
    await eve.say("cat!")
    await club.wait(WEEK)
    await club.restart()

    await eve.slash("join", table="Fridays")
    assert "its host (Ann)" in (await eve.slash("table close")).content
    assert "its host (Ann)" in (await eve.slash("table remove", player=bob)).content
    await eve.slash("leave")
    for _ in range(2):
        await win(club, ann, bob, di)
        await club.wait(WEEK)

    await club.seat("Gil")
    (choice,) = await bob.actor.autocomplete(club.channel, "standings", "series", "frid")
    from_server = text(await fay.slash("standings", series=choice["value"]))
    assert "**Ann** won the best of 5" in from_server
    assert "Ann: **3 wins**" in from_server
    assert "Bob: **1 win**" in from_server
    which, _, from_dm = text(await cy.slash_in_dm("standings", series="Fridays")).partition("\n")
    assert from_dm == from_server.lstrip()
    assert "of **Test Guild**" in which
