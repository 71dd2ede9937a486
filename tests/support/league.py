"""Simulated seasons, in which each player's true strength is known."""

import math
import statistics
from collections import Counter
from random import Random

from engine.club.leaderboards import by_rating
from engine.club.ratings import rate
from engine.state.series import Line

PLAYERS, HANDS, SEATS = 20, 300, 4


def season(seed):
    """Each player's log-strength, and the hands: four players each, the winner first.

    Log-strengths are normal with a standard deviation of 1. A player wins in proportion to strength, and turns up in
    proportion to a keenness that is log-normal with a standard deviation of 0.7.
    """
    rng = Random(seed)
    truth = {person: rng.gauss(0, 1) for person in range(1, PLAYERS + 1)}
    keenness = [rng.lognormvariate(0, 0.7) for _ in truth]
    hands = []
    for _ in range(HANDS):
        table = []
        while len(table) < SEATS:
            (person,) = rng.choices(list(truth), keenness)
            table += [person] * (person not in table)
        (winner,) = rng.choices(table, [math.exp(truth[person]) for person in table])
        hands.append([winner, *(person for person in table if person != winner)])
    return truth, hands


def ratings_after(hands):
    ratings = {}
    for hand in hands:
        ratings.update(rate([Line(person, seat, won=not seat) for seat, person in enumerate(hand)], True, ratings))
    return ratings


def rank_correlation(truth, scores):
    """Spearman's, in which equal scores share the mean of their ranks."""

    def ranks(values):
        return [sum(other < value for other in values) + (values.count(value) - 1) / 2 for value in values]

    return statistics.correlation(ranks([truth[person] for person in scores]), ranks(list(scores.values())))


def correlations(seed):
    """With the truth, of the ratings, of the places on the leaderboard by rating, and of raw wins."""
    truth, hands = season(seed)
    ratings, wins = ratings_after(hands), Counter(hand[0] for hand in hands)
    return (
        rank_correlation(truth, {person: rating.points for person, rating in ratings.items()}),
        rank_correlation(truth, {one.person: -one.place for one in by_rating(ratings)}),
        rank_correlation(truth, {person: wins[person] for person in ratings}),
    )
