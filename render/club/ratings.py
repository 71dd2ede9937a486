"""Ratings in words."""

from collections.abc import Mapping, Sequence

from engine.club.ratings import NEWCOMER, PROVISIONAL_UNDER, Rating, RatingChange
from engine.text import NOTHING, Text, arranged, in_sense, joined, plural, tr

PROVISIONAL = plural(
    "? is provisional: under {count} rated hand.", "? is provisional: under {count} rated hands.", PROVISIONAL_UNDER
)


def points(rating: Rating) -> str:
    return f"{rating.points}{'?' * rating.provisional}"


def gain(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


def after_hand(people: Sequence[int], changes: Mapping[int, RatingChange]) -> Text:
    """For the end of a seat's line in a result. A team's ratings are in the order of its names."""
    if not any(person in changes for person in people):
        return NOTHING
    each = [
        arranged("{points} ({gain})", points=points(one.rating), gain=gain(one.gain))
        if (one := changes.get(person))
        else in_sense("a rating", "unchanged")
        for person in people
    ]
    return tr("rating {ratings}", ratings=joined(" & ", each))


def summary(history: Sequence[Rating]) -> Text:
    """What the plot shows, given a person's rating after each of their rated hands."""
    now, every = history[-1], [rating.points for rating in (NEWCOMER, *history)]
    if now.provisional:
        head = plural(
            "Rating: **{points}** (provisional) after {count} rated hand",
            "Rating: **{points}** (provisional) after {count} rated hands",
            now.hands,
            points=now.points,
        )
    else:
        head = plural(
            "Rating: **{points}** after {count} rated hand",
            "Rating: **{points}** after {count} rated hands",
            now.hands,
            points=now.points,
        )
    if len(history) == 1:
        return head
    recent = tr("{gain} in the last 10", gain=gain(now.points - every[-11])) if len(history) > 10 else None
    return joined(
        " · ", [head, tr("highest {highest}, lowest {lowest}", highest=max(every), lowest=min(every)), recent]
    )
