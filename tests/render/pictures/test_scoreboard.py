from io import BytesIO

import pytest
from PIL import Image, ImageChops

from engine.value import replace
from engine.views.public import table_view
from engine.views.scenes import Scoreboard, ScoreRow
from render.locales.language import ENGLISH
from render.pictures import scoreboard_png
from render.records.standings import standings
from tests.support.series import NAMES, series

ANN = ScoreRow("Ann", 1, 1, ("won",), needs=2)
SMALL = Scoreboard("League", "Standard, best of 5", "In the lead: Ann", (1, 2, 3, 4, 5), (ANN,))
LARGEST = standings(table_view(series(NAMES, [*range(1, 17), None, 1, 2, 3], 19), 0), ENGLISH).scoreboard


def grey(board, width=768):
    image = Image.open(BytesIO(scoreboard_png(board))).convert("L")
    return image.resize((width, image.height * width // image.width), Image.Resampling.LANCZOS)


def with_last_row(board, **changes):
    return replace(board, rows=(*board.rows[:-1], replace(board.rows[-1], **changes)))


def changed(one, other, width=768):
    """The box in which two scoreboards differ plainly."""
    return ImageChops.difference(grey(one, width), grey(other, width)).point(lambda level: 255 * (level > 60)).getbbox()


def test_each_fact_changes_the_picture_even_without_colour():
    facts = [{"name": "Bob"}, {"place": 2}, {"wins": 10}, {"needs": 1}, {"needs": None}, {"champion": True}]
    facts += [{"gone": True}, *({"marks": (mark,)} for mark in ("played", "rotten", "left", "void", "absent"))]
    boards = [SMALL, *(with_last_row(SMALL, **fact) for fact in facts)]
    boards += [replace(SMALL, **{part: "Other"}) for part in ("title", "subtitle", "verdict")]
    assert len({grey(board).tobytes() for board in boards}) == len(boards)


def test_sixteen_players_and_nineteen_hands_fit_a_phones_screen():
    assert (len(LARGEST.rows), len(LARGEST.hands)) == (16, 20)
    assert grey(LARGEST, 360).height <= 450


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"name": "E"}, {"name": "EE"}),
        ({"wins": 1}, {"wins": 0}),
        ({"marks": ("absent",) * 20}, {"marks": ("absent",) * 19 + ("won",)}),
    ],
)
def test_at_360_pixels_a_letter_a_score_and_a_win_are_each_8_high(before, after):
    _, top, _, bottom = changed(with_last_row(LARGEST, **before), with_last_row(LARGEST, **after), 360)
    assert bottom - top >= 8


@pytest.mark.parametrize("name", ["W" * 32, " & ".join(["W" * 32] * 4), "W" * 30 + " B"])
def test_a_long_name_stays_clear_of_the_hands(name):
    blank = with_last_row(LARGEST, name="", marks=("absent",), gone=True)
    first_hand, _, _, _ = changed(blank, with_last_row(blank, marks=("won",)))
    _, _, name_ends, _ = changed(blank, with_last_row(blank, name=name))
    assert name_ends <= first_hand


def test_two_computers_of_one_level_are_told_apart_when_names_are_cut():
    assert changed(*(with_last_row(LARGEST, name=f"Medium computer {letter}") for letter in "BC"))


def test_a_table_with_nobody_at_it_can_be_drawn():
    assert grey(replace(SMALL, rows=(), hands=())).width == 768
