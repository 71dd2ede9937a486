import gzip
import re
import shutil

import pytest

from wordlists import build
from wordlists.builtin import builtin_words, commonness, profanity, slurs
from wordlists.listfile import BUILTIN, LISTS, format_sections

ALLOWED = """QI ZA XU AA OK BAE MARCH CHINA POLISH JOHN BILL FRANK JOE RADAR LASER TACO KAYAK CATS BOXES MICE RAN RUNS
    RUNNING COLOR COLOUR INTERNET CAFE TECH VLOG VLOGGED SUDOKU NOOBS MATHS MORPHING"""
REFUSED = "PARIS NIKE TUESDAY TV USA ASAP DIY RANNED KG MPH XIV ACCRA ACCRAS ERNEST LOED ONYA KB SSH"


def test_everyday_and_game_words_are_allowed():
    assert set(ALLOWED.split()) - builtin_words() == set()


def test_names_abbreviations_and_junk_are_refused():
    assert set(REFUSED.split()) & builtin_words() == set()


def test_the_list_is_about_255_000_words_that_tiles_can_spell():
    assert 250_000 < len(builtin_words()) < 260_000
    assert all(map(re.compile("[A-Z]{2,}").fullmatch, builtin_words()))


def test_slurs_are_out_with_their_inflections():
    assert {"WETBACK", "WETBACKS", "DAGO", "DAGOES"} <= slurs()
    assert not slurs() & builtin_words()


@pytest.mark.parametrize("word", ["CHINK", "DYKE", "FAGGOT", "RETARD", "SHIT", "SHITTING"])
def test_swearing_and_words_with_an_offensive_second_sense_are_for_players_only(word):
    assert word in builtin_words()
    assert word in profanity()
    assert word not in commonness()
    assert word not in slurs()


def test_innocent_words_that_hold_a_rude_one_are_untouched():
    assert {"CLASS", "RACCOON", "SPICE", "COCKSURE", "SALTWATER", "ARSENAL"} <= commonness().keys()


def test_computers_use_only_common_words_of_the_list():
    assert set(commonness().values()) == {10, 20, 35, 40, 50}
    assert commonness().keys() <= builtin_words()
    assert not {"ZA", "XU", "AA", "ES", "YAKKA"} & commonness().keys()


def test_every_computer_can_play_a_q_without_a_u():
    assert commonness()["QI"] == commonness()["QAT"] == 10


def test_the_two_letter_words_of_computers_are_familiar():
    familiar = """AD AH AM AN AS AT AX BE BY DO EH EX GO HA HE HI ID IF IN IS IT LO MA ME MY NO OF OH OK ON OR OW OX PA
        PI QI SO TO UH UM UP US WE YE YO"""
    assert {word for word in commonness() if len(word) == 2} == set(familiar.split())


def test_commonness_does_not_load_the_whole_list():
    builtin_words.cache_clear()
    commonness.cache_clear()
    commonness()
    assert builtin_words.cache_info().currsize == 0


@pytest.mark.skipif(not build.SCOWL.is_dir(), reason="needs Debian's scowl package")
def test_the_shipped_list_is_what_the_build_makes():
    up_to_date = gzip.decompress(BUILTIN.read_bytes()).decode() == format_sections(build.build())
    assert up_to_date, "Run python -m wordlists.build"


@pytest.fixture
def sources(tmp_path):
    """A tiny SCOWL, with the plain files beside it."""
    files = {
        "english-words.10": "cat\ncat's\na\ncafé\njunk\n",
        "british-words.50": "cat\ncolour\nrude\nodd\n",
        "english-words.95": "zzyzx\n",
        "english-upper.10": "Paris\n",
        "english-abbreviations.10": "mph\n",
        "add.txt": "# Comment\n[55]\nVLOG ODD\n",
        "remove.txt": "JUNK",
        "slurs.txt": "RUDE",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    shutil.copy(LISTS / "profanity.txt", tmp_path)
    return tmp_path


def test_the_build_follows_the_recipe(sources):
    assert build.build(sources, sources) == {"CAT": 10, "CAFE": 10, "COLOUR": 50, "ODD": 55, "VLOG": 55}


def test_the_same_words_give_the_same_bytes(tmp_path):
    build.write({"CAT": 10, "DOG": 10}, tmp_path / "one.gz")
    build.write({"DOG": 10, "CAT": 10}, tmp_path / "two.gz")
    assert (tmp_path / "one.gz").read_bytes() == (tmp_path / "two.gz").read_bytes()


@pytest.mark.parametrize(
    ("additions", "complaint"),
    [("[50]\nvlog", "capital letters"), ("[50]\nJUNK", "both added and removed"), ("VLOG", "commonness heading")],
)
def test_the_build_names_a_mistake_in_its_files(sources, additions, complaint):
    (sources / "add.txt").write_text(additions)
    with pytest.raises(ValueError, match=complaint):
        build.build(sources, sources)


def test_the_build_says_when_scowl_is_missing(tmp_path):
    with pytest.raises(ValueError, match="Install"):
        build.build(tmp_path)
