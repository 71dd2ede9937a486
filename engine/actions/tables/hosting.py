"""Removing a player and closing a table, and who may do so.

Until a hand has counted, anyone seated may. After that there is a series to protect, so it takes a moderator, more than
half of the people who have played in it, or the host, unless it is against someone who leads them. Their
requests are kept until the next hand ends.

A live hand has rules of its own as well. A player in it can be removed only when idle with no grid, and it is
closed only when everyone in it agrees. A moderator is bound by neither.
"""

from collections.abc import Callable

from engine.actions.draft import Draft
from engine.actions.tables import endings, seats
from engine.actions.tables.deadlines import IDLE_REMOVAL, may_rest
from engine.commands import Close, HostRequest, Remove, RemoveComputers
from engine.phrases import counted, duration, listed, stand_in
from engine.replies import Refusal, Reply
from engine.state import events
from engine.state.series import wins
from engine.state.table import Player, Table


def request(draft: Draft, command: HostRequest) -> Reply:
    draft.touch()
    match command:
        case Remove():
            return _remove(draft, command)
        case RemoveComputers():
            return _remove_computers(draft, command)
        case Close():
            return _close(draft, command)


def cost_of_closing(table: Table, person: int, moderator: bool) -> str:
    """What closing would lose, as a sentence, or nothing if it need not be confirmed.

    Raises a Refusal if they have no say in it, so that they are not asked to confirm what they cannot do.
    """
    if not moderator:
        _require_say_in_closing(table, person)
    if table.rules.solo and table.phase == "playing":
        return "Closing gives up this attempt at the daily." if table.rules.day else "Closing ends this solitaire."
    if table.has_score and not table.is_decided:
        hands = counted(len(table.scored), "hand")
        return f"Closing ends this series after {hands}, with no winner. Its results are kept."
    return ""


def close_if_agreed(draft: Draft) -> None:
    """For when someone leaves: nobody is left, or only people who have asked to close."""
    table = draft.table
    if not table.people or (draft.live and not _racing_on(table) and _series_may_close(table)):
        _shut(draft)


def _remove(draft: Draft, command: Remove) -> Reply:
    table, target = draft.table, draft.table.player(command.target)
    if not command.moderator:
        _require_player(table, command.person)
    if target is None or target.gone:
        raise Refusal("They are not at this table.")
    if target.id == command.person:
        seats.leave(draft, target)
    elif target in table.racing and not command.moderator:
        return _remove_idle(draft, command, target)
    elif command.moderator or not table.has_score or _host_decides(table, command.person, [target]):
        seats.leave(draft, target)
        draft.set_player(target.id, barred=table.has_score)
    else:
        return _ask_to_remove(draft, command.person, [target])
    return Reply(f"Removed {stand_in(target.id)}.")


def _remove_computers(draft: Draft, command: RemoveComputers) -> Reply:
    seats.between_hands(draft, command.person, "Computers are removed")
    table = draft.table
    computers = [player for player in table.seated if player.is_computer]
    if not computers:
        raise Refusal("There is no computer at this table.")
    if table.has_score and not _is_host(table, command.person):
        return _ask_to_remove(draft, command.person, computers)
    for computer in computers:
        seats.leave(draft, computer)
    return Reply(f"Removed {counted(len(computers), 'computer')}.")


def _ask_to_remove(draft: Draft, person: int, targets: list[Player]) -> Reply:
    asker = _require_veteran(draft.table, person, "Removing a player from")
    ids = {target.id for target in targets}
    draft.set_player(person, removing=tuple(sorted({*asker.removing, *ids})))
    names = listed(stand_in(target.id) for target in targets)
    if lacking := _lacking(draft.table, lambda player: ids <= set(player.removing)):
        return Reply(f"{stand_in(person)} asks to remove {names}. {_it_takes(draft.table, lacking, targets)}")
    for target in targets:
        seats.leave(draft, target)
    for player in draft.table.players:  # or they would count against someone who sits down again
        draft.set_player(player.id, removing=tuple(other for other in player.removing if other not in ids))
    return Reply(f"Removed {names}, as most of those who have played asked.")


def _remove_idle(draft: Draft, command: Remove, target: Player) -> Reply:
    draft.seated(command.person)
    assert target.seat is not None
    seat = draft.hand.seats[target.seat]
    heard = [at for person, at in command.heard if draft.table.seat_of(person) == target.seat]
    silent = draft.now - max([seat.active_at, *heard])
    if seat.stuck or seat.out:
        raise Refusal(f"{stand_in(target.id)} is {'out of this hand' if seat.out else 'stuck'}, not idle.")
    if may_rest(draft.hand, seat):
        raise Refusal(f"{stand_in(target.id)} has begun a grid, so they have until this hand's time limit.")
    if silent < IDLE_REMOVAL:
        raise Refusal(
            f"In a hand, a player can be removed after {IDLE_REMOVAL / 60:.0f} silent minutes. "
            f"{stand_in(target.id)} was last heard {duration(max(0, silent))} ago."
        )
    if seat.has_begun:  # or whoever is behind could throw the leader's grid away
        draft.record(events.Stuck(target.seat))
        return Reply(
            f"{stand_in(target.id)} has begun a grid, so I take them to be stuck. If you all are, it is a stalemate."
        )
    seats.leave(draft, target)
    return Reply(f"Removed {stand_in(target.id)}.")


def _close(draft: Draft, command: Close) -> Reply:
    if not command.moderator:
        _require_say_in_closing(draft.table, command.person)
        draft.set_player(command.person, closing=True)
        table = draft.table
        if waiting := _racing_on(table):
            return Reply(f"Closing in mid-hand takes everyone in it. Waiting for `/table close` from {waiting}.")
        if not _series_may_close(table):
            lacking = _lacking(table, lambda player: player.closing)
            return Reply(
                f"{stand_in(command.person)} asks to close the table. {_it_takes(table, lacking, table.people)}"
            )
    _shut(draft)
    return Reply("The table is closed.")


def _require_say_in_closing(table: Table, person: int) -> None:
    player = _require_player(table, person)
    if table.has_score and not _is_host(table, person) and player not in table.racing:
        _require_veteran(table, person, "Closing")


def _series_may_close(table: Table) -> bool:
    host_asks = table.host is not None and table.host.closing and _host_decides(table, table.host.id, table.people)
    return not table.has_score or host_asks or not _lacking(table, lambda player: player.closing)


def _racing_on(table: Table) -> str:
    """The people in the live hand who have not asked to close it."""
    return listed(stand_in(player.id) for player in table.racing if not (player.is_computer or player.closing))


def _shut(draft: Draft) -> None:
    if draft.live:
        endings.end(draft, "void", None)
    draft.set(closed=True)


def _is_host(table: Table, person: int) -> bool:
    return table.host is not None and table.host.id == person


def _host_decides(table: Table, person: int, against: list[Player]) -> bool:
    """Whether they are the host, and gain nothing by it: none of those people is ahead in an undecided series."""
    won = wins(table.scored)
    ahead = (one for one in against if not one.is_computer and len(won.get(one.id, ())) > len(won.get(person, ())))
    return _is_host(table, person) and (table.is_decided or not any(ahead))


def _veterans(table: Table) -> list[Player]:
    """The people who have played a counted hand here, whether or not they are still seated."""
    played = {line.person for result in table.scored for line in result.lines}
    return [player for player in table.players if player.id in played and player.id > 0 and not player.barred]


def _lacking(table: Table, agrees: Callable[[Player], bool]) -> int:
    """How many more of those who have played must agree, for it to be most of them."""
    veterans = _veterans(table)
    return max(0, len(veterans) // 2 + 1 - sum(map(agrees, veterans)))


def _require_player(table: Table, person: int) -> Player:
    player = table.player(person)
    if player is None or (player.gone and player not in _veterans(table)):
        raise Refusal("You are not at this table." + (f" Its host is {_host(table)}." if table.host else ""))
    return player


def _require_veteran(table: Table, person: int, doing: str) -> Player:
    for player in _veterans(table):
        if player.id == person:
            return player
    raise Refusal(
        f"{doing} this series takes its host ({_host(table)}), a moderator, or most of those who have played in it."
    )


def _it_takes(table: Table, lacking: int, against: list[Player]) -> str:
    if not (table.host and _host_decides(table, table.host.id, against)):
        return f"That takes a moderator, or {lacking} more of those who have played."
    return f"That takes the host ({_host(table)}), a moderator, or {lacking} more of those who have played."


def _host(table: Table) -> str:
    return stand_in(table.host.id) if table.host else "nobody"
