"""A new series for the players of one that is over."""

from engine.replies import Refusal
from engine.state.table import Player, Table, sides
from engine.text import tr
from engine.value import replace


def require_player(table: Table, person: int) -> Player:
    """The person who asks for a rematch, or a Refusal if they were no longer at the table when it ended."""
    asker = next((player for player in table.people if player.id == person), None)
    if asker is None:
        raise Refusal(tr("A rematch is for those who were at the table. `/new` opens a table for anyone."))
    if asker.is_guest and not has_enough_players(table):
        raise Refusal(tr("Too few players are left for a rematch."))
    return asker


def has_enough_players(table: Table) -> bool:
    """False when so many have left that a rematch has to begin as an open lobby."""
    return len(sides(_staying(table))) >= table.rules.preset.least_seats


def _staying(table: Table) -> list[Player]:
    """A guest keeps their seat only if the rematch takes the place of an open table. Else their link has ended."""
    return [player for player in table.seated if not (player.is_guest and table.closed)]


def is_rematch(newer: Table, old: Table, person: int) -> bool:
    """Whether a rematch that someone asks for has been opened already, so that they need only say they are ready."""
    return newer.id > old.id and newer.rules == old.rules and any(player.id == person for player in newer.people)


def rematch(table: Table, new_id: int, now: float) -> Table:
    """The same rules and players, with none of the people ready yet. After a challenge, it is a plain solitaire."""
    players = tuple(
        Player(old.id, old.name, old.level, old.team, old.handicap, ready=old.is_computer, hints=old.hints)
        for old in _staying(table)
    )
    rules = table.rules
    if rules.challenge_id:
        rules = replace(rules.preset.rules, language=rules.language)
    return Table(new_id, rules, now, players)
