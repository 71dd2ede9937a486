"""Choosing the language of the tiles, through the real bot."""

import threading
from random import Random

import pytest

from cogs.service.game import GameService
from cogs.service.words import built_in_lists
from data.errors import HostError
from data.tables.codec import encode_rules
from engine.club.challenges import daily_rules
from engine.daily import next_daily_at
from engine.value import replace
from tests.support.club import text as marked_up
from tests.support.disk import old_database, sql
from tests.support.made_up_language import CODE, made_up
from tests.support.standings import DAY, exported
from wordlists import language, retired
from wordlists.packed import built_in, pack

pytestmark = pytest.mark.usefixtures("made_up_language")

CAT, CATS, SAID = made_up("CAT"), made_up("CATS"), "tiles and words in Made-up"


@pytest.fixture
def mod(club):
    return club.member("Mod", moderator=True)


def text(message):
    return marked_up(message).replace("\\", "")


async def allows(member, word, **options):
    return "✅" in (await member.slash("word", word=word, **options)).content


async def upload(member, words, name="own", **options):
    await member.club.wait(10)  # for the flood limit
    return text(await member.slash("wordlist upload", file=(f"{name}.txt", words.encode()), **options))


def language_of(member):
    return member.club.service.tables.of(member.id).table.rules.language


async def test_a_hand_is_played_in_its_tables_language_across_a_restart(club):
    ann, _ = await club.start("Ann", "Bob", tiles_first=CAT + "DOG", language="made-up", variant="cafe", deal=3)
    await club.restart()
    assert "**Ann** wins" in (await ann.say(CAT.lower() + "!")).content
    assert SAID in (await exported(ann))[0]["rules_in_words"]


async def test_the_card_names_the_language(club):
    await club.seat("Ann", language=CODE)
    await club.wait(2)
    assert SAID in text(club.last_public())


async def test_a_language_that_there_is_not_is_refused_with_those_that_there_are(mod):
    assert "Made-up" in text(await mod.slash("new", language="Klingon"))
    assert mod.club.service.tables.of(mod.id) is None


async def test_a_language_loads_off_the_event_loop_when_it_is_first_used(club, monkeypatch):
    threads = {}
    monkeypatch.setattr(
        built_in_lists, "builtin_words", lambda code: threads.update({code: threading.current_thread()})
    )
    await club.start("Ann", "Bob")
    assert list(threads) == ["en"]
    await club.member("Cy").slash("new", variant="solitaire", language=CODE)
    assert list(threads) == ["en", CODE]
    assert threading.main_thread() not in threads.values()


@pytest.mark.parametrize(
    ("servers", "own", "command", "options", "expected"),
    [
        (CODE, None, "new", {}, CODE),
        (CODE, None, "split", {}, CODE),
        (CODE, None, "new", {"language": "English"}, "en"),
        (CODE, None, "new", {"variant": "solitaire"}, CODE),
        (CODE, "en", "new", {"variant": "solitaire"}, "en"),
        (CODE, "server", "new", {"variant": "solitaire"}, CODE),
        ("en", CODE, "new", {}, "en"),
    ],
)
async def test_a_table_has_the_language_asked_for_or_the_default(club, mod, servers, own, command, options, expected):
    await mod.slash("server settings", tile_language=servers)
    if own:
        await mod.slash("settings", tile_language=own)
    await club.restart()
    await mod.slash(command, **options)
    assert language_of(mod) == expected


async def test_a_solitaire_in_a_dm_has_their_own_language(mod):
    await mod.slash("settings", tile_language=CODE)
    await mod.say("split")
    assert language_of(mod) == CODE


async def test_each_language_has_its_own_bests(club, mod):
    for code, word in (("en", "CAT"), (CODE, CAT)):
        club.rng.first = word
        await mod.slash_in_dm("new", variant="solitaire", language=code, deal=3, enable_peel=False)
        await club.wait(6)
        assert "your first time under these rules" in (await mod.say(word + "!")).content
    assert SAID in text(await mod.slash("stats"))


async def test_a_computer_plays_in_the_tables_language(club):
    (ann,) = await club.seat("Ann", language=CODE, variant="cafe", deal=8)
    assert "⚠️" not in (await ann.choose(await ann.click(club.last_public(), "Add computer"), "4")).content
    await ann.slash("split")
    for _ in range(60):
        await club.wait(10)
        if not ann.racing:
            break
    assert club.service.tables.last_used(ann.id).table.results[0].how == "bananas"


async def test_a_tournament_and_a_challenge_have_the_servers_language(club, mod):
    await mod.slash("server settings", tile_language=CODE)
    await mod.slash("tournament open")
    await club.wait(2)
    assert SAID in text(club.last_public())
    await mod.slash("challenge", tiles=36)
    await mod.click(club.last_public("36 tiles (Made"), "Play")
    assert language_of(mod) == CODE


async def win_daily(member, code, day="2026-01-01"):
    """A deal of CAT and a peel of S."""
    rules, stack = replace(daily_rules(day, code), tiles=4, deal=3), CATS if code == CODE else "CATS"
    sql(
        member.club.database,
        "INSERT INTO challenges (id, rules, stack, solution, opened_at, closes_at) VALUES (?, ?, ?, 'A', 0, ?)",
        *(rules.challenge_id, encode_rules(rules), stack, next_daily_at(day)),
    )
    await member.slash("daily", language=code)
    await member.club.wait(6)
    await member.say(stack[:3] + "!")
    return text(await member.say(stack + "!"))


async def test_each_language_has_a_daily_with_its_own_attempt_list_and_streak(club):
    ann, bob = club.member("Ann"), club.member("Bob")
    assert "daily 2026-01-01 (Made-up): " in await win_daily(ann, CODE)
    assert "daily 2026-01-01: " in await win_daily(bob, "en")
    theirs = text(await bob.slash("daily", show="leaderboard", language=CODE))
    assert ("Ann" in theirs, "Bob" in theirs) == (True, False)
    shared = await ann.click(await ann.slash("daily", language=CODE), "Share here")
    assert "(Made-up)" in text(shared)
    await club.wait(DAY)
    assert "🔥 1 day" in await win_daily(ann, "en", "2026-01-02")
    assert "🔥 2 days" in await win_daily(ann, CODE, "2026-01-02")
    stats = text(await ann.slash("stats"))
    assert "Daily: finished 1 of 1 ·" in stats
    assert "Daily: finished 2 of 2 (Made-up)" in stats
    assert "2026-01-01 (Made-up)" in text(await ann.slash("daily", show="yesterday", language=CODE))


async def test_a_servers_post_is_of_the_daily_in_its_language(club, mod):
    await win_daily(mod, CODE)
    await club.wait(DAY)
    await mod.slash("settings", tile_language="en")
    await mod.slash("server settings", daily_channel=club.channel, tile_language=CODE)
    await club.wait(1)
    post = club.last_public("Daily 2026-01-02 (Made")
    assert "Mod" in text(post)
    assert "streak: 1 day" in text(post)
    await mod.click(post, "Play")
    assert mod.racing.table.rules.challenge_id == f"2026-01-02-{CODE}"


async def test_word_looks_in_the_language_and_gives_no_english_meaning(mod):
    answer = (await mod.slash("word", word="dog", language=CODE)).content
    assert "✅" in answer
    assert "https://zz.wiktionary.org/" in answer
    assert "\n" not in answer
    await mod.slash("new", language=CODE)
    assert await allows(mod, CAT)
    assert await allows(mod, "cat", language="en")


async def test_another_language_is_no_way_to_look_words_up_under_a_final_check(club):
    ann, _ = await club.start("Ann", "Bob", check="final")
    assert "No looking words up" in (await ann.slash("word", word="dog", language=CODE)).content


async def test_an_upload_is_folded_by_its_language_and_brings_that_to_its_table(mod):
    report = await upload(mod, "año\nböm\nboom\n", language=CODE)
    assert "It is for tiles in Made-up." in report
    assert 'spell both alike: 1 ("böm, boom")' in report
    assert "is for tiles in Made-up" in text(await mod.slash("new", words="own", language="en"))
    await mod.slash("new", words="own")
    assert language_of(mod) == CODE
    assert await allows(mod, "año")


async def test_an_english_tiled_list_stays_so_when_the_servers_language_changes(mod):
    assert '"año" → ANO' in await upload(mod, "año\ngato\n")
    await mod.slash("wordlist default", name="own")
    await mod.slash("server settings", tile_language=CODE)
    await upload(mod, "año\ngato\nperro\n")
    assert await allows(mod, "perro", language="en")
    assert await allows(mod, CAT)
    assert "__English__\n**built-in**\n**own**, 3 words (the default)" in text(await mod.slash("wordlist show"))


async def test_a_list_that_moves_to_another_language_leaves_its_tables_and_its_default(club, mod):
    await upload(mod, "año\n")
    await mod.slash("wordlist default", name="own")
    await mod.slash("new", words="own")
    await upload(mod, "año\n", language=CODE)
    assert (club.table.rules.words, club.table.default_list) == (None, "")
    assert await allows(mod, "cat")


async def test_a_ruling_is_on_a_word_of_one_language(mod):
    await mod.slash("wordlist ban", word="dog", language=CODE)
    await mod.slash("wordlist allow", word="zzz")
    assert [await allows(mod, word, language=CODE) for word in ("dog", "zzz")] == [False, False]
    assert [await allows(mod, word) for word in ("dog", "zzz")] == [True, True]


async def test_family_refuses_each_languages_own_words(mod):
    await upload(mod, f"dick\n{made_up('stink')}\n", language=CODE)
    await mod.slash("server settings", family=True, tile_language=CODE)
    await mod.slash("wordlist default", name="own")
    assert [await allows(mod, word) for word in ("dick", made_up("stink"))] == [True, False]
    assert not await allows(mod, "dick", language="en")
    assert "cannot be allowed" in (await mod.slash("wordlist allow", word=made_up("stink"))).content


@pytest.mark.parametrize("ruled", [False, True])
async def test_a_word_that_an_upgrade_drops_stays_good_in_a_live_hand(club, mod, ruled, tmp_path, monkeypatch):
    if ruled:
        await mod.slash("wordlist allow", word="zzz", language=CODE)
    ann, bob = await club.start("Ann", "Bob", tiles_first="DOG GOD", language=CODE, variant="cafe", deal=3, best_of=3)
    await ann.say("dog")
    retired.retire(tmp_path, built_in(CODE).digest, ["DOG"])
    monkeypatch.setitem(language.folders(), CODE, tmp_path)
    newer = replace(built_in(CODE), digest="newer", words=frozenset({"GOD"}))
    monkeypatch.setattr(built_in_lists, "built_in", lambda code: newer if code == CODE else built_in(code))
    retired.retired_since.cache_clear()
    await club.restart()
    assert "**Ann** wins" in (await ann.say("!")).content
    assert not await allows(bob, "dog")


async def test_a_computer_is_said_to_be_no_use_with_a_list_that_lacks_its_words(club, mod):
    await upload(mod, "dog\ngod\n", language=CODE)
    await mod.slash("new", words="own")
    added = await mod.choose(await mod.click(club.last_public(), "Add computer"), "1")
    assert "only everyday Made-up" in text(added)


async def test_a_launch_says_so_if_an_open_tables_language_has_been_taken_away(club, mod, monkeypatch):
    await mod.slash("new", language=CODE)
    monkeypatch.delitem(language.folders(), CODE)
    with pytest.raises(HostError, match="put that language's folder back"):
        await club.restart()


async def test_a_list_default_and_ruling_from_before_languages_are_english(tmp_path):
    path, packed = old_database(11, tmp_path / "old.db"), pack(["ANO", "GATO"])
    sql(path, "INSERT INTO word_lists VALUES ('d', ?)", packed)
    sql(path, "INSERT INTO server_lists VALUES (5, 'es', 'd', 2)")
    sql(path, "INSERT INTO server_defaults VALUES (5, 'es')")
    sql(path, "INSERT INTO rulings VALUES (5, 'PERRO', 1)")
    service = GameService(path, tmp_path / "lists", Random())
    await service.load()
    try:
        chosen = await service.word_lists.for_rules(await service.seating.usual_rules("standard", 1, 5), 5)
        assert (chosen.name, chosen.alphabet.code) == ("es", "en")
        assert [word in chosen.words for word in ("ANO", "PERRO", "CAT")] == [True, True, False]
    finally:
        await service.close()
