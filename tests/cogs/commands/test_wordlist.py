import gzip
from itertools import islice, product

from cogs.service import word_lists
from tests.support.club import text
from wordlists.packed import Packed, pack

CLUB_LIST = "Our club's list\r\n\r\ncat\tfeline\r\ntca\r\nParis\r\ndog\r\ncafé\r\n"


async def upload(club, member, data, name="Club List.txt"):
    await club.warm_up()
    return (await member.slash("wordlist upload", file=(name, data))).content


async def allows(member, word):
    return "✅" in (await member.slash("word", word=word)).content


async def test_an_uploaded_list_is_reported_chosen_and_kept_to_its_server(club):
    mod = club.member("Mod", moderator=True)
    report = await upload(club, mod, gzip.compress(CLUB_LIST.encode("utf-16")))
    assert "Added **club-list**. Took 4 words" in report
    assert "Paris" in report
    assert not await allows(mod, "tca")
    await mod.slash("wordlist default", name="club-list")
    assert [await allows(mod, word) for word in ("tca", "cafe", "pig")] == [True, True, False]
    assert "**club-list**, 4 words (the default)" in (await mod.slash("wordlist show")).content
    other = club.env.create_guild()
    stranger = club.member("Sam", guild=other, channel=other.create_text_channel("games"))
    assert not await allows(stranger, "tca")
    assert "no such word list" in (await stranger.slash("new", words="club-list")).content


async def test_a_running_hand_keeps_the_words_that_it_began_with(club):
    mod = club.member("Mod", moderator=True)
    await upload(club, mod, CLUB_LIST.encode())
    await mod.slash("wordlist allow", word="act")
    ann, bob = await club.start(
        "Ann", "Bob", tiles_first="CAT DOG", words="club-list", variant="cafe", deal=3, best_of=3
    )
    await mod.slash("wordlist ban", word="act")
    await mod.slash("wordlist remove", name="club-list")
    await club.restart()
    assert "TCA at M20" in (await ann.say("tca")).content
    assert "**Ann** wins" in (await ann.say("tca>act!")).content
    await ann.say("split")
    await bob.say("split")
    await club.wait(6)
    for word in ("tca", "act"):
        assert "not in the word list" in (await ann.say(word)).content
    await mod.slash("wordlist reset", word="act")
    assert await allows(mod, "act")


async def test_a_host_can_drop_a_list_in_the_folder(club):
    folder = club.database.parent / "lists"
    folder.mkdir()
    (folder / "house.csv").write_text("word,score\nTCA,5\nDOG,5\n")
    (folder / "broken.pdf").write_bytes(b"%PDF-1.4\n\x00\x01")
    await club.warm_up()
    ann = club.member("Ann")
    assert [choice["name"] for choice in await ann.user.autocomplete("new", "words", "h")] == ["house"]
    assert "not a usable word list" in (await ann.slash("new", words="broken")).content
    await club.start(ann, "Bob", tiles_first="CAT", words="house")
    assert "word list house" in text(club.last_public())
    assert "TCA at" in (await ann.say("tca")).content


async def test_a_file_that_is_no_word_list_is_refused_and_its_text_stays_text(club):
    mod = club.member("Mod", moderator=True)
    assert "PDF" in await upload(club, mod, b"%PDF-1.4\n\x00\x01")
    assert "@everyone" not in await upload(club, mod, b"cat\ndog\npig\nhen\n@everyone\n")
    assert "one word" in (await mod.slash("wordlist ban", word="two words")).content


async def test_only_a_moderator_changes_the_words(club):
    ann = club.member("Ann")
    command = next(command for command in await club.env.bot.tree.fetch_commands() if command.name == "wordlist")
    club.guild.set_command_permissions(command.id, {ann.actor: True})
    assert "Manage Server" in (await ann.slash("wordlist ban", word="cat")).content
    assert await allows(ann, "cat")


async def test_many_servers_lists_do_not_all_stay_in_memory(club, monkeypatch):
    monkeypatch.setattr(word_lists, "_MEMORY", 12_000)
    await club.restart()
    await club.warm_up()
    words = ["".join(letters) for letters in islice(product("ABCDEFGH", repeat=4), 1000)]
    for guild in range(1, 9):
        await club.service.word_lists.add(guild, "own", "\n".join([*words, "Z" * (guild + 1)]).encode())
    for guild in [*range(1, 9)] * 2:
        assert "Z" * (guild + 1) in (await club.service.word_lists.current(guild, "own")).words
        assert club.service.word_lists.memory <= 12_000


def test_a_packed_list_finds_exactly_its_words():
    every = ["".join(letters) for size in (2, 3, 4, 5) for letters in product("ABCDEF", repeat=size)]
    words = set(every[::3])
    packed = Packed(pack(sorted(words)))
    assert {word for word in [*every, "", "AA\nAD", "É"] if word in packed} == words


async def test_a_solitaire_plays_with_the_words_of_the_server_that_it_was_opened_in(club):
    mod = club.member("Mod", moderator=True)
    await mod.slash("wordlist allow", word="tca")
    club.rng.first = "CAT"
    await mod.slash("new", variant="solitaire", deal=3, enable_peel=False)
    assert "Every tile" in (await mod.say("tca!")).content
    await mod.say("split")
    assert "TCA at M20" in (await mod.say("tca")).content


async def test_a_server_that_has_too_many_lists_or_rulings_is_told_the_limit(club, monkeypatch):
    monkeypatch.setattr(word_lists, "MOST_LISTS", 1)
    monkeypatch.setattr(word_lists, "MOST_RULINGS", 1)
    mod = club.member("Mod", moderator=True)
    await upload(club, mod, b"cat\ndog\n", "one.txt")
    assert "at most 1 lists" in await upload(club, mod, b"cat\ndog\n", "two.txt")
    await mod.slash("wordlist ban", word="cat")
    assert "can rule on 1 words" in (await mod.slash("wordlist ban", word="dog")).content
