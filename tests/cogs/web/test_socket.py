"""Playing over the touch board's socket."""

import pytest

from engine.commands import Play
from tests.support.touch import ANN, BOB


def grid(view):
    return {(x, y): tile for x, y, tile in view["seat"]["grid"]}


async def test_a_tile_is_laid_and_confirmed(site):
    await site.solitaire("CATS", deal=3)
    ann = await site.socket()
    assert grid(await ann.lay("C")) == {(12, 19): "C"}
    assert ann.view["seat"]["rack"] == ["A", "T"]


async def test_a_refused_edit_brings_the_reason_and_the_whole_view(site):
    await site.solitaire("CAT")
    ann = await site.socket()
    view = await ann.lay("Q")
    assert view["notes"] == [{"kind": "refusal", "text": "You don't have a Q on your rack."}]
    assert view["seat"]["rack"] == ["A", "C", "T"]


async def test_an_edit_that_is_sent_again_is_applied_once_even_after_a_restart(site):
    await site.solitaire("EEE")
    link = await site.link()
    ann = await site.socket(link)
    await ann.lay("E")
    await ann.send("undo")
    await ann.close()
    await site.stop()
    await site.start()
    again = await site.socket(link, ann.page)
    assert again.view["done"] == 2
    await again.lay("E")
    again.n = 2
    assert grid(await again.lay("E", x=20)) == {(20, 19): "E"}


@pytest.mark.parametrize("packed", [False, True])
async def test_a_result_keeps_its_grids_through_a_restart(site, packed):
    await site.race("CAT", "DOG", best_of=3)
    link = await site.link()
    ann = await site.socket(link)
    await ann.lay("CAT")
    before = await ann.send("bananas")
    assert len(before["grids"]) == 2
    if packed:
        await site.service.packer.catch_up()
    await site.stop()
    await site.start()
    after = (await site.socket(link)).view
    assert (after["grids"], grid(after)) == (before["grids"], grid(before))


async def test_cells_keep_their_numbers_when_the_grid_shifts(site):
    live = await site.solitaire("CATS")
    ann = await site.socket()
    await ann.lay("CA", x=-1)
    assert grid(await ann.lay("T", x=1)) == {(-1, 19): "C", (0, 19): "A", (1, 19): "T"}
    assert min(live.table.hand.seats[0].grid) == (-1 + ann.view["seat"]["shift"][0], 19)
    assert min(live.table.hand.seats[0].grid)[0] >= 0


async def test_a_rival_sees_progress_and_hears_of_a_peel(site):
    live = await site.race("CAT", "DOG", bunch="SEXY")
    bob = await site.socket(await site.link(BOB))
    await site.service.tables.submit(live, Play(ANN, "cat"))
    await bob.until(lambda view: view["table"]["seats"][0]["laid"] == 3)
    await site.service.tables.submit(live, Play(ANN, "!"))
    await bob.until(lambda view: view["notes"])
    assert bob.notes == ["Ann peeled: you drew E."]


async def test_a_page_that_is_told_only_of_changes_shows_what_a_new_one_would(site):
    site.service.clock.game = lambda: 1000.0
    live = await site.race("CATS", "DOGS", "PIGS", counting_down=True)
    site.service.clock.game = lambda: 1006.0
    await site.wait(live, 0)
    link = await site.link(BOB)
    bob = await site.socket(link)
    for person, move in enumerate(("cat", "dog", "stuck", "shuffle", "undo", "pig", "stuck", "redo", "undo", "act")):
        await site.service.tables.submit(live, Play(ANN + person % 3, move))
        await bob.send("say", text="?cat")
        await bob.send("say", text="?cat")  # by now, any rival's progress has come too
        fresh = await site.socket(link)
        await fresh.close()
        own = {"rack": len(bob.view["seat"]["rack"]), "laid": len(bob.view["seat"]["grid"])}
        bob.view["table"]["seats"][1].update(own)
        assert (bob.view["table"], bob.view["seat"]) == (fresh.view["table"], fresh.view["seat"]), move
    assert any(message["type"] == "progress" for message in bob.received)


async def test_the_link_follows_its_player_into_the_next_hand(site):
    await site.solitaire("CAT")
    ann = await site.socket()
    await ann.lay("CAT")
    assert "Every tile" in (await ann.send("bananas"))["table"]["result"]
    view = await ann.send("ready")
    assert view["table"]["phase"] == "playing"
    assert grid(view) == {}


async def test_an_edit_for_an_earlier_hand_is_refused(site):
    await site.solitaire("CAT")
    ann = await site.socket()
    await ann.send("arrange", tiles=[["C", None, [1, 1]]], hand=[99, 1])
    assert ann.notes == ["That hand is over."]


async def test_a_typing_only_table_shows_no_tiles_and_takes_no_move(site):
    await site.race("CAT", "DOG", touch=False)
    ann = await site.socket()
    assert (await ann.lay("CAT"))["seat"] is None
    assert "keeps to typing" in ann.notes[0]


async def test_a_watcher_sees_every_grid_and_can_move_nothing(site):
    live = await site.race("CAT", "DOG", watch=True)
    watcher = await site.socket(await site.link(7, watching=live.table.id))
    await site.service.tables.submit(live, Play(BOB, "dog"))
    view = await watcher.until(lambda view: view["grids"][1]["grid"])
    assert [tile for _, _, tile in view["grids"][1]["grid"]] == ["D", "O", "G"]
    await watcher.lay("C")
    assert watcher.notes == ["This link is only for watching."]


async def test_a_new_link_closes_the_old_page(site):
    await site.solitaire("CAT")
    ann = await site.socket()
    await site.link()
    await ann.until(lambda view: False)
    assert ann.goodbye == 4401


async def test_a_late_move_spends_no_number_of_someone_elses_page(site):
    await site.race("CAT", "DOG")
    ann, bob = await site.socket(), await site.socket(await site.link(BOB))
    await bob.send("arrange", tiles=[["D", None, [1, 1]]], was=[ann.page, 1])
    assert grid(await ann.lay("C")) == {(12, 19): "C"}


@pytest.mark.parametrize("was", ["page", ["page"], ["page", 0], ["page", 2**23], ["a page", 1], [1, 1]])
async def test_a_late_move_must_name_a_page_and_a_number(site, was):
    await site.solitaire("CAT")
    ann = await site.socket()
    await ann.send("arrange", tiles=[["C", None, [1, 1]]], was=was)
    assert ann.goodbye == 4400


@pytest.mark.parametrize(
    ("edits", "undone"),
    [
        ([], [""]),
        ([[["T", [14, 19], [12, 20]]]], [""]),
        ([[["T", [14, 19], [14, 20]], ["A", [13, 19], [13, 20]]]], ["CA", ""]),
        ([[["T", None, [12, 20]]]], [""]),
    ],
)
async def test_undo_lays_no_other_copy_of_a_tile_that_was_dumped_from_the_grid(site, edits, undone):
    await site.solitaire("CATTT" + "EEE", deal=5)
    ann = await site.socket()
    await ann.lay("CAT")
    for tiles in edits:
        await ann.send("arrange", tiles=tiles)
    await ann.send("dump", tile="T", **{"from": edits[0][0][2] if edits else [14, 19]})
    for letters in undone:
        seat = (await ann.send("undo"))["seat"]
        assert "".join(tile for _, _, tile in sorted(seat["grid"])) == letters
    assert (seat["canUndo"], sorted(seat["rack"])) == (False, sorted("CATTEEE"))
