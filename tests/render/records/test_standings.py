import re

import pytest

from engine.club.ratings import Effect
from engine.rules import ruleset
from engine.state.series import Line, Result
from engine.value import replace
from engine.views.public import table_view
from render.locales.language import ENGLISH
from render.records.standings import result_page, standings
from tests.support.english import english
from tests.support.series import NAMES, series

FIVE = ("Ann", "Bob", "Cy", "Dee", "Eve")


def sheet(*arguments, asker=0, players_page=0, hands_page=0, **options):
    return standings(table_view(series(*arguments, **options), 0), ENGLISH, asker, players_page, hands_page)


def result_rows(how, *lines):
    page = result_page(table_view(series(FIVE, [], 1), 0), Result(1, ruleset(), how, 60, lines), Effect())
    return re.findall(r"`(.+)` (\w+)", english(page.text))


def test_a_result_is_in_finishing_order_and_equal_seats_share_a_place():
    rows = result_rows(
        "bananas",
        Line(1, 0, out="left", remaining=1),
        Line(2, 1, remaining=7),
        Line(3, 2, out="rotten", remaining=0),
        Line(4, 3, remaining=7),
        Line(5, 4, won=True, remaining=0),
    )
    assert rows == [("1", "Eve"), ("2", "Bob"), ("2", "Dee"), ("4", "Cy"), ("5", "Ann")]


def test_the_winner_of_a_stalemate_is_first_alone_though_level_on_tiles():
    assert result_rows("stalemate", Line(1, 0, remaining=3), Line(2, 1, True, remaining=3)) == [
        ("1", "Bob"),
        ("2", "Ann"),
    ]


def test_a_void_hand_gives_no_places():
    assert result_rows("void", Line(1, 0, remaining=9), Line(2, 1, remaining=3)) == [("–", "Ann"), ("–", "Bob")]


def test_a_name_that_ends_in_a_number_does_not_run_into_its_score():
    assert "Best of 5: Ann (1 win) · Agent 7 (0 wins)" in english(sheet(["Ann", "Agent 7"], [1], 5).page.text)


def test_the_text_has_places_wins_and_what_it_takes_to_win():
    assert english(sheet(FIVE[:3], [2, None, 1, 2], 5, gone=[3]).page.text).splitlines() == [
        "Best of 5: Bob 2 · Ann 1 · Cy 0",
        "`1` Bob: **2 wins** in 3 hands · **match point**",
        "`2` Ann: **1 win** in 3 hands · 2 in a row to win",
        "`3` Cy: **0 wins** in 3 hands · has left",
        "",
        "Hand 1: Bob · 5:00",
        "Void hand",
        "Hand 2: Ann · 5:00",
        "Hand 3: Bob · 5:00",
    ]


@pytest.mark.parametrize(
    ("winners", "verdict"),
    [
        ([], "3 wins in a row would take it"),
        ([2], "In the lead: Bob"),
        ([2, 1], "Level: Ann and Bob"),
        ([2, 2], "Match point: Bob"),
        ([2, 2, 1, 1], "The next hand decides it"),
        ([2, 2, 2], "Won by Bob"),
    ],
)
def test_the_picture_says_how_the_series_stands(winners, verdict):
    assert english(sheet(FIVE[:2], winners, 5).scoreboard.verdict) == verdict


def test_the_picture_has_a_column_for_each_hand_played_or_to_play():
    board = sheet(FIVE[:4], [2, None], 3, teams=2).scoreboard
    assert board.hands == (1, None, 2, 3)
    assert [(english(row.name), row.marks) for row in board.rows] == [
        ("Cy & Dee", ("won", "void")),
        ("Ann & Bob", ("played", "void")),
    ]


def test_the_text_says_what_the_picture_calls_a_name_that_it_cannot_draw():
    shown = sheet(["Ann", "山田"], [2], 3)
    assert english(shown.scoreboard.rows[0].name) == "Player B"
    assert "`1` 山田 (Player B in the picture)" in english(shown.page.text)


def test_a_series_name_stays_text():
    assert "@everyone" not in english(sheet(FIVE, [1], 3, name="@everyone **x**").page.text)


@pytest.mark.parametrize("names", [NAMES, [f"{'*' * 30}{number:02}" for number in range(16)]])
def test_every_hand_of_a_long_series_is_on_one_page_and_each_page_fits(names):
    table = table_view(series(names, [*range(1, 17)] * 3, 19, mishaps=0.3), 0)
    table = replace(table, phase="between", champions=())
    texts = [
        english(standings(table, ENGLISH, hands_page=page).page.text)
        for page in range(standings(table, ENGLISH).hands_pages)
    ]
    assert [int(hand) for text in reversed(texts) for hand in re.findall(r"Hand (\d+)", text)] == [*range(1, 49)]
    assert max(len(text.encode("utf-16-le")) // 2 for text in texts) <= 4096


def test_the_askers_row_is_shown_when_it_is_on_another_page_of_players():
    names = [f"P{chr(65 + number)}" for number in range(20)]
    first = sheet(names, [1], 5, gone=range(2, 6), asker=20)
    assert first.players_pages == 2
    assert "…\n`2` PT" in english(first.page.text)
    assert english(first.scoreboard.rows[-1].name) == "PT"
    assert "…" not in english(sheet(names, [1], 5, asker=20, players_page=1).page.text)
