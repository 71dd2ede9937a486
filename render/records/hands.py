"""Single hands in words: as choices in a list, and as they wait to be confirmed."""

from collections import Counter
from collections.abc import Sequence

from engine.state.series import Status
from engine.state.stats import ForgottenPlayer, PastHand
from engine.text import Text, joined, listed, plural, tr, verbatim

WAITING = tr(
    "These recorded hands do not count yet. Someone who lost one can confirm it, and a moderator rules on one that is "
    "disputed."
)
KEPT_OFF = {"unconfirmed": tr("unconfirmed"), "disputed": tr("disputed"), "struck": tr("struck off")}


def choice(hand: PastHand, number: int | None = None) -> Text:
    """A line of a list or a menu."""
    winners, losers = joined(" & ", hand.winners.values()), listed(hand.losers.values(), 4)
    if winners and losers:
        what = tr("{winners} beat {losers}", winners=winners, losers=losers)
    else:
        what = tr("{player} played alone", player=winners) if winners else tr("void, with {players}", players=losers)
    name = tr("Hand {number}", number=number) if number else None
    return joined(" · ", [name, verbatim(hand.ended_at[:10]), KEPT_OFF.get(hand.held), what])


def forgotten_choice(person: ForgottenPlayer) -> Text:
    return plural(
        "Someone, who asked to be forgotten · {count} hand · last on {day}",
        "Someone, who asked to be forgotten · {count} hands · last on {day}",
        person.hands,
        day=verbatim(person.last_day),
    )


def evening(hands: Sequence[PastHand]) -> Text:
    return tr("Still to be confirmed here: {wins}.", wins=_tally(hands))


def confirmed(hands: Sequence[PastHand], by: str) -> Text:
    return tr("{person} confirmed {wins}.", person=by, wins=_tally(hands))


def disputes(by: str) -> Text:
    return tr("{person} disputes a recorded hand. It is off the leaderboard until a moderator rules.", person=by)


def who_said(status: Status, by: str) -> Text:
    if status == "upheld":
        return tr("Upheld by {person}, as a moderator.", person=by)
    return tr("Disputed by {person}.", person=by) if status == "disputed" else tr("Confirmed by {person}.", person=by)


def _tally(hands: Sequence[PastHand]) -> Text:
    wins = Counter(winner for hand in hands for winner in hand.winners.items()).most_common()
    return listed(
        (plural("{count} win for {name}", "{count} wins for {name}", won, name=who[1]) for who, won in wins), 8
    )
