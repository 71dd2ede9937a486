"""Who sits at a table: joining, teams, leaving and closing."""

from collections import Counter
from dataclasses import replace
from itertools import count

from engine.actions import endings
from engine.actions.deadlines import IDLE_REMOVAL
from engine.actions.draft import Draft
from engine.commands import AddComputer, Close, Join, Leave, Remove, RemoveComputers, SeatChange, SetHandicap, SetTeam
from engine.levels import LEVELS
from engine.phrases import counted, duration, listed, stand_in
from engine.replies import Refusal, Reply
from engine.rules import MAX_PEOPLE, RANGES, check_deal
from engine.state import events
from engine.state.series import champions
from engine.state.table import Player, Table


def crown(draft: Draft) -> None:
    """Ends the series if it is decided."""
    table = draft.table
    if table.results and not table.champions and not draft.live:
        seated = [[player.id for player in side] for side in table.sides]
        if winners := champions(table.results, table.rules.best_of, seated):
            draft.set(champions=winners)


def change_seats(draft: Draft, command: SeatChange) -> Reply:
    draft.set(active_at=draft.now)
    match command:
        case Join():
            return _join(draft, command)
        case Leave():
            _leave(draft, draft.seated(command.person))
            return Reply("You have left the table.")
        case AddComputer():
            return _add_computer(draft, command)
        case RemoveComputers():
            _between_hands(draft, command.person, "Computers are removed")
            computers = [player for player in draft.table.seated if player.is_computer]
            if not computers:
                raise Refusal("There is no computer at this table.")
            for computer in computers:
                _leave(draft, computer)
            return Reply(f"Removed {counted(len(computers), 'computer')}.")
        case SetTeam():
            return _set_team(draft, command)
        case SetHandicap():
            return _set_handicap(draft, command)
        case Remove():
            return _remove(draft, command)
        case Close():
            return _close(draft, command)


def _join(draft: Draft, command: Join) -> Reply:
    table = draft.table
    old = table.player(command.person)
    if old and not old.gone:
        raise Refusal("You are at this table already.")
    if table.phase == "over":
        raise Refusal("This series is over. `/new` opens another table.")
    if command.person in draft.busy:
        raise Refusal("You are in a hand at another table. Finish it, or `/leave` it, first.")
    player = replace(old or Player(command.person, ""), name=command.name, gone=False, ready=True)
    _sit(draft, replace(player, team=_team_with_room(table)))
    return Reply("You are in from the next hand." if draft.live else "You are in.")


def _team_with_room(table: Table) -> int:
    size = table.rules.teams
    members = Counter(player.team for player in table.people)
    return next(team for team in count(1) if members[team] < size) if size else 0


def _add_computer(draft: Draft, command: AddComputer) -> Reply:
    _between_hands(draft, command.person, "Computers are added")
    if command.level not in LEVELS:
        raise Refusal("There is no such level.")
    taken = {player.id for player in draft.table.seated}
    copy = next(copy for copy in count(1) if -(100 * command.level + copy) not in taken)
    name = f"{LEVELS[command.level].name} computer" + (f" {copy}" if copy > 1 else "")
    computer = Player(-(100 * command.level + copy), name, command.level)
    _sit(draft, computer)
    return Reply(f"{stand_in(computer.id)} is in.")


def _sit(draft: Draft, player: Player) -> None:
    if draft.table.player(player.id):
        draft.set(players=tuple(player if old.id == player.id else old for old in draft.table.players))
    else:
        draft.set(players=(*draft.table.players, player))
    check_seats(draft.table)


def check_seats(table: Table) -> None:
    rules, seats = table.rules, len(table.sides)
    preset = rules.preset
    if len(table.people) > MAX_PEOPLE:
        raise Refusal(f"This table is full: it takes {MAX_PEOPLE} people.")
    if seats > preset.most_seats:
        raise Refusal(f"This table is full: {preset.title} has {counted(preset.most_seats, 'seat')}.")
    check_deal(rules, max(seats, preset.least_seats), max(rules.min_word, *(one.handicap for one in table.seated)))


def _between_hands(draft: Draft, person: int, what: str) -> None:
    draft.seated(person)
    if draft.live:
        raise Refusal(f"{what} between hands.")


def _set_team(draft: Draft, command: SetTeam) -> Reply:
    _between_hands(draft, command.person, "Teams change")
    size = draft.table.rules.teams
    if not size:
        raise Refusal("This table has no teams. Open one with `/new teams:2`.")
    if not 1 <= command.team <= MAX_PEOPLE:
        raise Refusal(f"Teams are numbered from 1 to {MAX_PEOPLE}.")
    draft.set_player(command.person, team=command.team)
    if sum(player.team == command.team for player in draft.table.people) > size:
        raise Refusal(f"Team {command.team} is full: a team here is at most {size} people.")
    check_seats(draft.table)
    return Reply(f"You are on team {command.team}.")


def _set_handicap(draft: Draft, command: SetHandicap) -> Reply:
    _between_hands(draft, command.person, "Handicaps change")
    least, most = draft.table.rules.min_word, RANGES["min_word"].most
    if not least <= command.min_word <= most:
        raise Refusal(f"A handicap is a minimum word from this table's {least} letters up to {most}.")
    draft.set_player(command.person, handicap=command.min_word if command.min_word > least else 0)
    check_seats(draft.table)
    return Reply(f"Your words need {command.min_word} letters or more.")


def _leave(draft: Draft, player: Player) -> None:
    racing = player in draft.table.racing
    draft.set_player(player.id, gone=True, ready=False, quit=player.quit or racing)
    if racing and player.seat in draft.hand.playing and all(other.seat != player.seat for other in draft.table.racing):
        assert player.seat is not None
        draft.record(events.Left(player.seat))


def _remove(draft: Draft, command: Remove) -> Reply:
    if not command.moderator:
        draft.seated(command.person)
    target = draft.table.player(command.target)
    if target is None or target.gone:
        raise Refusal("They are not at this table.")
    if target in draft.table.racing and not command.moderator and target.id != command.person:
        assert target.seat is not None
        held = draft.hand.seats[target.seat]
        heard = [at for person, at in command.heard if draft.table.seat_of(person) == target.seat]
        silent = draft.now - max([held.active_at, *heard])
        if held.stuck or held.out:
            raise Refusal(f"{stand_in(target.id)} is {'out of this hand' if held.out else 'stuck'}, not idle.")
        if silent < IDLE_REMOVAL:
            raise Refusal(
                f"In a hand, a player can be removed after {IDLE_REMOVAL / 60:.0f} silent minutes. "
                f"{stand_in(target.id)} was last heard {duration(max(0, silent))} ago."
            )
    _leave(draft, target)
    return Reply(f"Removed {stand_in(target.id)}.")


def _close(draft: Draft, command: Close) -> Reply:
    if not command.moderator:
        draft.seated(command.person)
        draft.set_player(command.person, closing=True)
        if waiting := _not_closing(draft.table):
            return Reply(f"Closing in mid-hand takes everyone in it. Waiting for `/table close` from {waiting}.")
    _shut(draft)
    return Reply("The table is closed.")


def close_if_agreed(draft: Draft) -> None:
    """For when someone leaves: nobody is left, or only people who have asked to close."""
    if not draft.table.people or (draft.live and not _not_closing(draft.table)):
        _shut(draft)


def _not_closing(table: Table) -> str:
    return listed(stand_in(player.id) for player in table.racing if not (player.is_computer or player.closing))


def _shut(draft: Draft) -> None:
    if draft.live:
        endings.end(draft, "void", None)
    draft.set(closed=True)
