from tests.support.game import seat_with


def spots(game):
    """Every grid that `next` goes round, with its rack."""
    seen = []
    while (state := (game.view().board.grid, game.rack())) not in seen:
        seen.append(state)
        game.say("n")
    return seen


def test_the_first_word_starts_at_m20_across():
    assert seat_with(rack="CATS").plays("cat").where("CAT") == "M20a"
    assert seat_with(rack="CATS").plays("cat down").where("CAT") == "M20d"


def test_a_word_may_cross_extend_or_hook():
    assert seat_with("CAT", "OP").plays("top").grid() == "CAT/..O/..P"
    assert seat_with("CAT", "S").plays("cats").grid() == "CATS"
    hooked = seat_with("JUG", "SKY")
    assert "also making JUGS" in hooked.say("sky").text
    assert hooked.grid() == "JUGS/...K/...Y"


def test_brackets_choose_the_crossing_and_a_direction_binds():
    assert seat_with("CAT", "ACT").plays("a(c)t").grid() == "A../CAT/T.."
    assert "no Z on your grid" in seat_with("CAT", "ZOO").refuses("(z)oo")
    assert seat_with("CAT", "ATS").plays("cats down").where("CATS").endswith("d")


def test_a_rework_is_one_move_and_names_what_it_replaced():
    game = seat_with("RATE", "V")
    assert "in place of RATE" in game.say("avert").text
    assert (game.grid(), game.rack()) == ("AVERT", "")


def test_a_rework_of_the_same_word_says_that_the_other_has_gone():
    game = seat_with("OWE/F..", "OZ").plays("of")
    assert any("in place of the other OF" in game.say("n").text for _ in range(4))


def test_a_rework_keeps_the_shared_tile_and_never_splits_the_grid():
    game = seat_with("CAT/..O/..P", "SZ").plays("post")
    assert game.where("POST")
    assert game.rack() == "Z"
    assert not game.view().board.islands
    assert game.where("CAT")
    bridge = seat_with("CAT../..O../..PIN", "R")
    bridge.say("port")
    assert not bridge.view().board.islands


def test_a_rework_that_hands_tiles_back_is_only_offered():
    game = seat_with("CAT/..O/..Y", "N")
    assert game.refuses("ton") == "TON fits only by lifting TOY (Y comes back): `y`, or `toy>ton`."
    assert (game.plays("y").grid(), game.rack()) == ("CAT/..O/..N", "Y")
    assert "nothing to accept" in game.refuses("y")


def test_accepting_an_offer_plays_the_whole_message():
    game = seat_with("CAT/..O/..Y", "NU")
    assert "Nothing in that message was played" in game.refuses("ton, yu h1")
    assert game.plays("y").where("YU") == "H1a"


def test_a_spot_that_empties_the_rack_comes_first_even_as_a_rework():
    game = seat_with("CAT", "S").plays("cast")
    assert (game.grid(), game.rack()) == ("CAST", "")


def test_a_direct_spot_comes_before_a_rework():
    game = seat_with("CAT", "ASTZ")
    assert "in place of" not in game.say("cast").text


def test_a_spot_that_joins_pieces_is_preferred():
    game = seat_with("CAT/.../..PIN", "OTPZ").plays("top")
    assert game.grid() == "CAT../..O../..PIN"


def test_a_spot_with_no_side_word_is_preferred():
    assert "also making" not in seat_with("CAT", "STOPZ").say("stop").text


def test_next_goes_round_every_spot_and_other_racks_come_first():
    game = seat_with("BANANA", "ATNZ").plays("ant")
    seen = spots(game)
    assert len(seen) > 3
    assert game.view().board.grid == seen[0][0]
    racks = [rack for _, rack in seen]
    assert len(set(racks[: len(set(racks))])) == len(set(racks)) > 1


def test_the_same_position_gives_the_same_order():
    assert spots(seat_with("BANANA", "ATNZ").plays("ant")) == spots(seat_with("BANANA", "ZNTA").plays("ant"))


def test_next_says_when_there_is_no_other_spot():
    assert "no other spot" in seat_with("CAT", "S").plays("cats").refuses("n")
    assert "there is none" in seat_with("CAT", "S").refuses("n")


def test_refusals_name_the_nearest_miss():
    assert seat_with("CAT", "Q").refuses("cats") == "CATS needs an S."
    assert seat_with("", "RANNED").refuses("ranned") == "RANNED is not in the word list."
    assert seat_with("CAT", "BOK").refuses("book") == "BOOK needs another O."
    assert seat_with("CAT", "Q").refuses("q").startswith("Name the word")
    assert seat_with("CAT", "Q").refuses("cat").startswith("CAT is on your grid already")
    assert "too short" in seat_with("CAT", "O", min_word=3).refuses("to")
    assert "shares no letter" in seat_with("VV/VV", "ZOO").refuses("zoo")
    assert seat_with("IT/TO", "Q").refuses("qi across") == "QI would run into the T at N20."


def test_a_bad_side_word_is_pointed_to():
    refusal = seat_with(".AH/AXE/TEN", "C").refuses("c(at) down")
    assert refusal == "CAT would have its C beside the A at N20, and what they spell there is not allowed."


def test_under_check_final_any_letters_go_and_side_words_come_last():
    game = seat_with("CAT", "XZT", check="final")
    assert "also making" not in game.say("xzt").text
    assert not game.view().board.bad
    notes = [game.say("n").text for _ in range(len(spots(game)))]
    assert any("also making" in note for note in notes)


def test_several_nexts_in_a_message_go_as_far_as_several_messages():
    apart, together = (seat_with("BANANA", "ATNZ").plays("ant", *nexts) for nexts in (["n"] * 3, ["n n n"]))
    assert apart.view().board == together.view().board
