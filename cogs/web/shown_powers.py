"""A Party hand's powers, as the JSON that a page draws. Other hands send none of it."""

from collections.abc import Callable
from typing import Any

from engine.state.powers import POWERS
from engine.text import Text, arranged, joined
from engine.views.party import PartyView, announcement
from engine.views.public import Rival
from engine.views.seat import OwnView
from render.say import say


def lasting_json(party: PartyView, said: Callable[[Text], str]) -> list[dict[str, Any]]:
    return [
        {
            "seat": one.seat,
            "picture": POWERS[one.power].picture,
            "stops": one.stops,
            "endsIn": one.seconds_left,
            "announced": said(announcement(one)),
        }
        for one in party.lasting
    ]


def name_with_powers(rival: Rival, party: PartyView) -> Text:
    """A seat's name, after the picture of each power that is on it."""
    return joined(" ", (*(POWERS[one.power].picture for one in party.lasting if one.seat == rival.seat), rival.who))


def powers_json(view: OwnView, locale: str) -> dict[str, Any]:
    powers, choice = view.powers, None
    if aiming := powers.aiming:
        power = POWERS[aiming.power]
        choice = {
            "drawn": aiming.drawn,
            "picture": power.picture,
            "rule": say(arranged("{power}: {rule}", power=power.name, rule=power.rule), locale, "page"),
            "endsIn": aiming.seconds_left,
            "victims": aiming.victims,
        }
    return {"aiming": choice, "frozen": powers.stops("moves"), "upsets": powers.upsets}
