"""Who sits at a table: joining, computers, teams, handicaps and leaving."""

from collections import Counter
from itertools import count

from engine.actions.draft import Draft
from engine.commands import AddComputer, Join, Leave, SeatChange, SetHandicap, SetTeam
from engine.levels import LEVELS
from engine.replies import Refusal, Reply
from engine.rules import MAX_PEOPLE, RANGES, check_deal
from engine.state import events
from engine.state.hand import Seat
from engine.state.names import computer_id, is_guest
from engine.state.series import champions
from engine.state.table import Player, Table
from engine.text import NOTHING, Text, plural, sentences, stand_in, tr
from engine.value import replace

FREE_TO_LEAVE = 30  # seconds into a hand, with no tile laid: time enough to see that it was joined by mistake


def crown(draft: Draft) -> None:
    """Ends the series if it is decided."""
    table = draft.table
    if table.results and not table.champions and not draft.live:
        seated = [[player.id for player in side] for side in table.sides]
        if winners := champions(table.scored, table.rules.best_of, seated):
            draft.set(champions=winners)


def change_seats(draft: Draft, command: SeatChange) -> Reply:
    draft.touch()
    match command:
        case Join():
            return _join(draft, command)
        case Leave():
            host = draft.table.host
            leave(draft, draft.seated(command.person))
            heir = draft.table.host if host and host.id == command.person and draft.table.has_score else None
            new_host = tr("{player} is now its host.", player=stand_in(heir.id)) if heir else None
            return Reply(sentences(tr("You have left the table."), new_host))
        case AddComputer():
            return _add_computer(draft, command)
        case SetTeam():
            return _set_team(draft, command)
        case SetHandicap():
            return _set_handicap(draft, command)


def _join(draft: Draft, command: Join) -> Reply:
    table = draft.table
    if is_guest(command.person):  # or their link would lead to it
        raise Refusal(tr("A guest plays only at the table that they were invited to."))
    old = table.player(command.person)
    if old and not old.gone:
        raise Refusal(tr("You are at this table already."))
    if old and old.barred:
        raise Refusal(tr("You were removed from this table, so you cannot sit here again. `/new` opens another."))
    if table.phase == "over":
        raise Refusal(tr("This series is over. `/new` opens another table."))
    if command.person in draft.busy and not command.abandoning:
        raise Refusal(tr("You are in a hand at another table. Finish it, or `/leave` it, first."))
    player = replace(old or Player(command.person, ""), name=command.name, gone=False, ready=True)
    sit(draft, replace(player, team=_team_with_room(table)))
    return Reply(tr("You are in from the next hand.") if draft.live and draft.hand.started else tr("You are in."))


def is_full(table: Table) -> bool:
    """Whether one more person would be refused for want of a seat, or of tiles to deal them."""
    try:
        check_seats(replace(table, players=_with(table, Player(0, "", team=_team_with_room(table)))))
    except Refusal:
        return True
    return False


def _team_with_room(table: Table) -> int:
    size = table.rules.teams
    members = Counter(player.team for player in table.people)
    with_guests = {player.team for player in table.people if player.is_guest}  # whose tiles the host can see
    return next(team for team in count(1) if members[team] < size and team not in with_guests) if size else 0


def _add_computer(draft: Draft, command: AddComputer) -> Reply:
    between_hands(draft, command.person, tr("Computers are added between hands."))
    if command.level not in LEVELS:
        raise Refusal(tr("There is no such level."))
    taken = {player.id for player in draft.table.seated}
    ids = (computer_id(command.level, copy) for copy in count(1))
    computer = Player(next(one for one in ids if one not in taken), LEVELS[command.level].key, command.level)
    sit(draft, computer)
    return Reply(tr("{player} is in.", player=stand_in(computer.id)))


def sit(draft: Draft, player: Player) -> None:
    """Raises a Refusal if there is no room for them."""
    draft.set(players=_with(draft.table, player))
    check_seats(draft.table)


def _with(table: Table, player: Player) -> tuple[Player, ...]:
    """The table's players with this one last, even if they sat here before: the order decides who is host."""
    return (*(other for other in table.players if other.id != player.id), player)


def check_seats(table: Table) -> None:
    rules, seats = table.rules, len(table.sides)
    preset = rules.preset
    if len(table.people) > MAX_PEOPLE:
        raise Refusal(
            plural(
                "This table is full: it takes {count} person.",
                "This table is full: it takes {count} people.",
                MAX_PEOPLE,
            )
        )
    if seats > preset.most_seats:
        raise Refusal(
            plural(
                "This table is full: {variant} has {count} seat.",
                "This table is full: {variant} has {count} seats.",
                preset.most_seats,
                variant=preset.title,
            )
        )
    check_deal(rules, max(seats, preset.least_seats), max(rules.min_word, *(one.handicap for one in table.seated)))


def between_hands(draft: Draft, person: int, if_live: Text) -> None:
    """Raises a Refusal unless they are seated and no hand is live."""
    draft.seated(person)
    if draft.live:
        raise Refusal(if_live)


def _set_team(draft: Draft, command: SetTeam) -> Reply:
    between_hands(draft, command.person, tr("Teams change between hands."))
    size = draft.table.rules.teams
    if not size:
        raise Refusal(tr("This table has no teams. Open one with `/new teams:2`."))
    if not 1 <= command.team <= MAX_PEOPLE:
        raise Refusal(tr("Teams are numbered from 1 to {most}.", most=MAX_PEOPLE))
    draft.set_player(command.person, team=command.team)
    if sum(player.team == command.team for player in draft.table.people) > size:
        raise Refusal(
            plural(
                "Team {team} is full: a team here is at most {count} person.",
                "Team {team} is full: a team here is at most {count} people.",
                size,
                team=command.team,
            )
        )
    check_seats(draft.table)
    return Reply(tr("You are on team {team}.", team=command.team))


def _set_handicap(draft: Draft, command: SetHandicap) -> Reply:
    between_hands(draft, command.person, tr("Handicaps change between hands."))
    least, most = draft.table.rules.min_word, RANGES["min_word"].most
    if not least <= command.min_word <= most:
        raise Refusal(
            plural(
                "A handicap is a minimum word from this table's {count} letter up to {most}.",
                "A handicap is a minimum word from this table's {count} letters up to {most}.",
                least,
                most=most,
            )
        )
    draft.set_player(command.person, handicap=command.min_word if command.min_word > least else 0)
    check_seats(draft.table)
    return Reply(
        plural("Your words need {count} letter or more.", "Your words need {count} letters or more.", command.min_word)
    )


def cost_of_leaving(table: Table, person: int) -> Text:
    """What they would lose by leaving now, as a sentence, or nothing if they would lose nothing."""
    if any(player.id == person for player in table.racing):
        if table.rules.day:
            return tr("Leaving gives up this attempt at the daily.")
        if table.rules.challenge:
            return tr("Leaving gives up this attempt at the challenge.")
        if table.rules.solo:
            return tr("Leaving ends this solitaire unfinished.")
        if _is_rated(table):
            return plural(
                "Leaving in mid-hand is a loss. It lowers your rating too, "
                "except in the first {count} second with no tile laid.",
                "Leaving in mid-hand is a loss. It lowers your rating too, "
                "except in the first {count} seconds with no tile laid.",
                FREE_TO_LEAVE,
            )
        return tr("Leaving in mid-hand is a loss.")
    if table.has_score and not table.is_decided and [player.id for player in table.members] == [person]:
        return tr("You are the last one here, so leaving ends the series with no winner.")
    return NOTHING


def _is_rated(table: Table) -> bool:
    """Whether the live hand is a race between people, under rules that are ranked."""
    seats, rules = (table.hand.seats, table.hand.rules) if table.hand else ((), table.rules)
    return sum(not seat.is_computer for seat in seats) > 1 and not rules.why_unranked(len(seats))


def _leaves_for_free(draft: Draft, seat: Seat) -> bool:
    in_time = not seat.has_begun and draft.now - draft.hand.starts <= FREE_TO_LEAVE
    return in_time or draft.hand.rules.why_unranked(len(draft.hand.seats)) is not None


def leave(draft: Draft, player: Player) -> None:
    racing = player in draft.table.racing
    if racing and player.seat is not None:
        draft.set_player(player.id, excused=_leaves_for_free(draft, draft.hand.seats[player.seat]))
    draft.set_player(player.id, gone=True, ready=False, called_split=False, quit=player.quit or racing)
    if racing and player.seat in draft.hand.playing and all(other.seat != player.seat for other in draft.table.racing):
        assert player.seat is not None
        draft.record(events.Left(player.seat))
