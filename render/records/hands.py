"""Single hands in words: as choices in a list, and as they wait to be confirmed."""

from collections import Counter
from collections.abc import Sequence

from engine.phrases import counted, listed
from engine.state.series import Status
from engine.state.stats import ForgottenPlayer, PastHand
from render.text import clipped, isolated, plain

WAITING = (
    "These recorded hands do not count yet. Someone who lost one can confirm it, and a moderator rules on one that is "
    "disputed."
)
_HELD = {"": "", "unconfirmed": "unconfirmed", "disputed": "disputed", "struck": "struck off"}
_LONGEST_CHOICE = 100


def choice(hand: PastHand, number: int | None = None) -> str:
    """A line of a list or a menu. Discord shows no markdown there."""
    winners, losers = " & ".join(map(isolated, hand.winners.values())), listed(map(isolated, hand.losers.values()), 4)
    what = f"{winners} beat {losers}" if losers else f"{winners} played alone"
    what = what if winners else f"void, with {losers}"
    parts = (f"Hand {number}" if number else "", hand.ended_at[:10], _HELD[hand.held], what)
    return clipped(" · ".join(filter(None, parts)), _LONGEST_CHOICE)


def evening(hands: Sequence[PastHand]) -> str:
    return f"Still to be confirmed here: {_tally(hands)}."


def confirmed(hands: Sequence[PastHand], by: str) -> str:
    return f"{plain(by)} confirmed {_tally(hands)}."


def disputes(by: str) -> str:
    return f"{plain(by)} disputes a recorded hand. It is off the leaderboard until a moderator rules."


def forgotten_choice(person: ForgottenPlayer) -> str:
    return f"Someone, who asked to be forgotten · {counted(person.hands, 'hand')} · last on {person.last_day}"


def who_said(status: Status, by: str) -> str:
    said = {"agreed": "Confirmed by {}.", "disputed": "Disputed by {}.", "upheld": "Upheld by {}, as a moderator."}
    return said[status].format(plain(by))


def _tally(hands: Sequence[PastHand]) -> str:
    wins = Counter(winner for hand in hands for winner in hand.winners.items())
    return listed((f"{counted(won, 'win')} for {plain(name)}" for (_, name), won in wins.most_common()), 8)
