from random import Random
from statistics import median

import pytest

from engine.club.leaderboards import by_rating, by_wins, podium
from engine.club.ratings import Rating, rate
from engine.state.series import Line
from engine.value import replace
from tests.support.league import correlations


def test_ratings_find_the_true_order_of_simulated_seasons_better_than_wins_do():
    ratings, _, wins = map(median, zip(*map(correlations, range(21)), strict=True))
    assert ratings >= 0.85
    assert ratings > wins


def test_the_same_hands_still_give_the_figures_that_are_stored():
    """If they do not, stored ratings need a migration that has them worked out again."""
    before = {1: Rating(0, 8_000_000, 1), 2: Rating(3_000_000, 4_000_000, 20), 3: Rating(-2_000_000, 3_000_000, 30)}
    lines = [Line(1, 0, won=True), Line(2, 1), Line(3, 1), Line(4, 2)]
    assert list(rate(lines, True, before).values()) == [
        (2_974_868, 7_851_833, 2),
        (2_615_208, 3_988_944, 21),
        (-2_216_519, 2_996_127, 31),
        (-1_558_364, 8_158_577, 1),
    ]


@pytest.mark.parametrize("seed", range(5))
def test_a_winner_always_rises_and_a_loser_always_falls(seed):
    rng = Random(seed)
    for _ in range(300):
        seats, winner = rng.randint(2, 16), 0
        lines = [Line(n, n % seats, n % seats == winner) for n in range(rng.randint(seats, 16))]
        before = {line.person: Rating(rng.randint(-(10**7), 10**7), rng.randint(10**6, 8 * 10**6)) for line in lines}
        after = rate(lines, True, before)
        assert all((after[one.person].strength >= before[one.person].strength) == one.won for one in lines)
        assert all(after[one.person].doubt > 0 for one in lines)


def test_a_weak_player_who_keeps_coming_last_at_a_strong_table_never_rises():
    ratings = {1: Rating(-15_000_000, 4_000_000, 20)} | dict.fromkeys((2, 3, 4), Rating(10_000_000, 2_000_000, 50))
    seen = []
    for hand in range(30):
        ratings |= rate([Line(person, person, won=person == 2 + hand % 3) for person in ratings], True, ratings)
        seen.append(ratings[1].points)
    assert seen == sorted(seen, reverse=True)


def test_a_team_is_not_taken_to_be_stronger_for_being_larger():
    def single(wins):
        return rate([Line(1, 0, not wins), Line(2, 0, not wins), Line(3, 1, wins)], True, {})[3].strength

    assert single(True) == -single(False)


LEFT = Line(3, 2, out="left")


@pytest.mark.parametrize(
    ("lines", "ranked", "moves"),
    [
        pytest.param([Line(1, 0), Line(2, 1, True), LEFT], True, "1- 2+ 3-", id="a leaver loses"),
        pytest.param([Line(1, 0), Line(2, 1, True), LEFT], False, "3-", id="even in an unranked hand"),
        pytest.param([Line(1, 0), Line(-1, 1, True, level=2), LEFT], True, "3-", id="or if a computer wins"),
        pytest.param([Line(1, 0), Line(2, 2, True), LEFT], True, "1- 2+ 3-", id="or if their team does"),
        pytest.param([Line(1, 0, True), Line(2, 1), replace(LEFT, excused=True)], True, "1+ 2-", id="unless excused"),
        pytest.param([Line(1, 0, True), Line(-1, 1, level=2), Line(3, 2)], True, "1+ 3-", id="a computer is left out"),
        pytest.param([Line(1, 0, True), Line(2, 0, True), Line(-1, 1, level=1)], True, "", id="no person was beaten"),
        pytest.param([Line(1, 0), Line(2, 0), Line(3, 1, True), Line(4, 1, True)], True, "1- 2- 3+ 4+", id="teams"),
    ],
)
def test_who_is_rated(lines, ranked, moves):
    assert " ".join(f"{who}{'+' if now.strength > 0 else '-'}" for who, now in rate(lines, ranked, {}).items()) == moves


def test_equal_ratings_share_a_place_and_provisional_ones_come_last():
    ratings = {1: Rating(9_000_000, 1, 9), 2: Rating(1, 1, 10), 3: Rating(2, 1, 50), 4: Rating(-1_000_000, 1, 10)}
    assert [(one.place, one.person) for one in by_rating(ratings)] == [(1, 2), (1, 3), (3, 4), (4, 1)]


@pytest.mark.parametrize(
    ("wins", "steps"),
    [([5, 4, 3, 2], [[0], [1], [2]]), ([5, 5, 3, 3, 1], [[0, 1], [2, 3]]), ([2, 0, 0], [[0]]), ([0, 0], [])],
)
def test_a_podium_has_the_first_three_places_that_won_anything(wins, steps):
    placings = by_wins([(person, won, 9) for person, won in enumerate(wins)])
    assert [[one.person for one in step] for step in podium(placings)] == steps
