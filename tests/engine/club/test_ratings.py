import subprocess
import sys
from statistics import median

import pytest

from engine.club.leaderboards import by_rating, by_wins, podium
from engine.club.ratings import Rating, rate, rated_sides
from engine.state.series import Line
from tests.support.league import correlations


def test_ratings_find_the_true_order_of_simulated_seasons_better_than_wins_do():
    ratings, _, wins = map(median, zip(*map(correlations, range(21)), strict=True))
    assert ratings >= 0.85
    assert ratings > wins


def test_openskill_still_gives_the_figures_that_are_stored():
    """If a new version of it does not, stored ratings need a migration that has them worked out again."""
    before = {
        1: Rating(0, 8_000_000, 1),
        2: Rating(3_000_000, 4_000_000, 20),
        3: Rating(-2_000_000, 3_000_000, 30),
        4: Rating(-5_000_000, 2_000_000, 40),
        5: Rating(0, 5_000_000, 9),
    }
    assert list(rate([[1], [2, 3], [4], [5]], before).values()) == [
        (3_434_651, 7_843_366, 2),
        (2_602_042, 3_973_230, 21),
        (-2_223_927, 2_989_509, 31),
        (-5_029_663, 2_000_678, 41),
        (-535_048, 4_948_585, 10),
    ]


def test_a_team_is_not_taken_to_be_stronger_for_being_larger():
    assert rate([[1, 2], [3]], {})[3].strength == -rate([[3], [1, 2]], {})[3].strength


@pytest.mark.parametrize(
    ("lines", "sides"),
    [
        pytest.param([Line(1, 0), Line(2, 1, True), Line(3, 2, out="left")], [[2], [1], [3]], id="a leaver loses"),
        pytest.param([Line(1, 0, True), Line(-1, 1, level=2), Line(3, 2)], [[1], [3]], id="a computer is left out"),
        pytest.param([Line(1, 0), Line(-1, 1, True, level=2), Line(3, 2)], [], id="a computer won"),
        pytest.param([Line(1, 0, True), Line(2, 0, True), Line(-1, 1, level=1)], [], id="no person was beaten"),
        pytest.param([Line(1, 0), Line(2, 0), Line(3, 1, True), Line(4, 1, True)], [[3, 4], [1, 2]], id="teams"),
        pytest.param([Line(1, 0, True), Line(2, 0, out="left"), Line(3, 1)], [[1], [3]], id="left the winning team"),
    ],
)
def test_who_is_rated(lines, sides):
    assert rated_sides(lines) == sides


def test_equal_ratings_share_a_place_and_provisional_ones_come_last():
    ratings = {1: Rating(9_000_000, 1, 9), 2: Rating(1, 1, 10), 3: Rating(2, 1, 50), 4: Rating(-1_000_000, 1, 10)}
    assert [(one.place, one.person) for one in by_rating(ratings)] == [(1, 2), (1, 3), (3, 4), (4, 1)]


@pytest.mark.parametrize(
    ("wins", "steps"),
    [([5, 4, 3, 2], [[0], [1], [2]]), ([5, 5, 3, 3, 1], [[0, 1], [2, 3]]), ([2, 0, 0], [[0]]), ([0, 0], [])],
)
def test_a_podium_has_the_first_three_places_that_won_anything(wins, steps):
    placings = by_wins([(person, won, 9) for person, won in enumerate(wins)])
    assert [[one.person for one in step] for step in podium({"played": placings})] == steps


def test_the_bot_starts_without_importing_openskill():
    code = "import sys, cogs.client; print('openskill' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
