"""Guests, who play with no Discord account, and hints as a handicap. Both are the host's to give.

The host holds each guest's link, so nothing shows that a guest is not the host over again. A guest therefore has no say
that a member has: they never host, vouch for a record or outvote anyone, and a hand with one in it is unranked for all.
"""

import unicodedata

from engine.actions.draft import Draft
from engine.actions.tables import seats
from engine.actions.tables.hosting import check_may_unrank
from engine.commands import GiveHints, SeatGuest
from engine.replies import Refusal, Reply
from engine.state.names import IDS_A_TABLE, guest_id
from engine.state.table import Player, Table
from engine.text import Text, plural, stand_in, tr
from engine.value import replace

LONGEST_NAME = 20
_HOST_GIVES_HINTS = tr("Only the table's host can give hints.")


def guest_name(typed: str) -> str:
    """The name as it is kept: on one line, with nothing unseen in it. Raises a Refusal if it will not do."""
    name = " ".join("".join(char for char in typed if char.isprintable() or char.isspace() or char == "\u200c").split())
    if not (_bare(name) and len(name) <= LONGEST_NAME):
        raise Refusal(
            plural(
                "A guest's name needs a letter or a digit, and has at most {count} character.",
                "A guest's name needs a letter or a digit, and has at most {count} characters.",
                LONGEST_NAME,
            )
        )
    if "@" in name:
        raise Refusal(tr("A guest is someone with no Discord, so give a plain name, with no @."))
    return name


def same_name(one: str, other: str) -> bool:
    return _bare(one) == _bare(other)


def _bare(name: str) -> str:
    """Without the case, spaces and ornaments by which one name could pass for another."""
    return "".join(char for char in unicodedata.normalize("NFKC", name).casefold() if char.isalnum())


def find_guest(table: Table, name: str) -> Player | None:
    """The guest of that name who sits, or once sat, at the table."""
    return next((player for player in table.players if player.is_guest and same_name(player.name, name)), None)


def new_guest(table: Table, name: str) -> Player:
    """They are not ready until they say so, as they have yet to open their link. Raises a Refusal."""
    if namesake := next((one for one in table.players if not one.is_computer and same_name(one.name, name)), None):
        raise Refusal(tr("{player} is a player here. Give the guest another name.", player=namesake.shown_name))
    if len(table.players) >= IDS_A_TABLE:
        raise Refusal(tr("This table has had all the guests that it can. `/new` opens another."))
    return Player(guest_id(table.id, len(table.players)), name, ready=False)


def require_host(table: Table, person: int, refusal: Text) -> Player:
    if table.host is None or table.host.id != person:
        raise Refusal(refusal)
    return table.host


def seat_guest(draft: Draft, command: SeatGuest) -> Reply:
    """For a guest who is seated already, it changes nothing and is not refused, so that they can have a new link."""
    table, name = draft.table, guest_name(command.name)
    host = require_host(table, command.person, tr("Only the table's host can seat a guest, or have their link."))
    if not table.rules.touch:
        raise Refusal(tr("This table keeps to typing, and a guest needs the touch board."))
    guest = find_guest(table, name)
    if guest is None or guest.gone:
        if table.phase == "over":
            raise Refusal(tr("This series is over. Press **Rematch** or use `/new`, and then seat your guest."))
        check_may_unrank(table, host.id)
        guest = replace(guest or new_guest(table, name), gone=False, ready=False, barred=False)
        seats.sit(draft, replace(guest, team=_team(table, host)))
        draft.touch()
    return Reply(tr("{player} has a seat.", player=stand_in(guest.id)))


def _team(table: Table, host: Player) -> int:
    """Never a rival's, whose tiles the host could then see and move."""
    if not table.rules.teams:
        return 0
    teams = [player.team for player in table.people]
    theirs = [host.team, *(side[0].team for side in table.sides if all(player.is_guest for player in side))]
    empty = [team for team in range(1, len(teams) + 2) if team not in teams]
    return next(team for team in (*theirs, *empty) if teams.count(team) < table.rules.teams)


def whose_hints(table: Table, person: int) -> list[Player]:
    """Those whose hints that person can change now. Anyone can give up their own. Raises a Refusal if there is none."""
    own = [player for player in table.people if player.id == person and player.hints]
    if not own:
        require_host(table, person, _HOST_GIVES_HINTS)
    if table.rules.solo:
        raise Refusal(tr("Hints as a handicap are for a race. In a solitaire, say `hint`."))
    if table.rules.check == "final":
        raise Refusal(tr("There are no hints with `check: final`."))
    if table.phase == "playing":
        raise Refusal(tr("Handicaps change between hands."))
    return table.people if table.host and table.host.id == person else own


def give_hints(draft: Draft, command: GiveHints) -> Reply:
    whose_hints(draft.table, command.person)
    if command.on or command.target != command.person:
        require_host(draft.table, command.person, _HOST_GIVES_HINTS)
    if all(player.id != command.target for player in draft.table.people):
        raise Refusal(tr("They are not at this table."))
    if command.on:
        check_may_unrank(draft.table, command.person)
    draft.set_player(command.target, hints=command.on)
    draft.touch()
    name = stand_in(command.target)
    if command.on:
        return Reply(tr("{player} may now ask for hints, so the hands that they play are unranked.", player=name))
    return Reply(tr("{player} no longer has hints.", player=name))
