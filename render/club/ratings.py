"""Ratings in words."""

from collections.abc import Mapping, Sequence

from engine.club.ratings import NEWCOMER, PROVISIONAL_UNDER, Rating, RatingChange
from engine.phrases import counted

PROVISIONAL = f"? is provisional: under {PROVISIONAL_UNDER} rated hands."


def points(rating: Rating) -> str:
    return f"{rating.points}{'?' * rating.provisional}"


def gain(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


def after_hand(people: Sequence[int], changes: Mapping[int, RatingChange]) -> str:
    """The end of a seat's line in a result. A team's ratings are in the order of its names."""
    if not any(person in changes for person in people):
        return ""
    each = [
        f"{points(one.rating)} ({gain(one.gain)})" if (one := changes.get(person)) else "unchanged" for person in people
    ]
    return f" · rating {' & '.join(each)}"


def summary(history: Sequence[Rating]) -> str:
    """What the plot shows, given a person's rating after each of their rated hands."""
    now, every = history[-1], [rating.points for rating in (NEWCOMER, *history)]
    head = f"Rating: **{now.points}**{' (provisional)' * now.provisional} after {counted(now.hands, 'rated hand')}"
    if len(history) == 1:
        return head
    recent = f" · {gain(now.points - every[-11])} in the last 10" if len(history) > 10 else ""
    return f"{head} · highest {max(every)}, lowest {min(every)}{recent}"
