"""Changes to a table's record: hands played with real tiles, new names, and people who ask to be forgotten."""

from itertools import combinations

from engine.actions.draft import Draft
from engine.actions.records.confirming import can_vouch
from engine.actions.tables.guests import find_guest, new_guest, same_name
from engine.actions.tables.seats import check_seats
from engine.commands import Forget, Record, Rename
from engine.replies import Refusal, Reply
from engine.rules import Ruleset, Variant, ruleset
from engine.state.events import How
from engine.state.series import Line, Result
from engine.state.table import Player, Table
from engine.text import Text, plural, stand_in, tr
from engine.value import replace


def recorded_rules(series: Ruleset | None, variant: str | None, **toggles: bool | None) -> Ruleset:
    """The rules of a hand played with real tiles. What is not given is as in the series that it joins, if any."""
    usual = series if series and variant in (None, series.variant) else ruleset(variant or "standard")
    chosen = {name: getattr(usual, name) if value is None else value for name, value in toggles.items()}
    return ruleset(usual.variant, language=series.language if series else None, **chosen)


def series_rules(first_hand: Ruleset, best_of: int | None) -> Ruleset:
    """The rules of a series that a recorded hand begins."""
    return ruleset(first_hand.variant, best_of=best_of, **first_hand.house_rules())


def check_length(series: Ruleset, best_of: int | None) -> None:
    if best_of not in (None, series.best_of):
        raise Refusal(
            tr(
                "The series here is a best of {hands}. `/table close` ends it; `new_series` starts another.",
                hands=series.best_of,
            )
        )


def takes_record(table: Table, command: Record) -> bool:
    """Whether a hand played with real tiles belongs in this table's series, and not in one of its own.

    It never takes over a table at which other people are waiting to play.
    """
    if table.is_decided or command.rules.solo != table.rules.solo:
        return False
    named, seated = {person for person, _ in command.players}, {player.id for player in table.people}
    if table.only_recorded:
        return not named.isdisjoint(player.id for player in table.players)  # a guest's name alone proves nothing
    guests = {name: guest.id for name in command.guests if (guest := find_guest(table, name))}
    named |= {*guests.values()}
    winner = guests.get(command.winner) if isinstance(command.winner, str) else command.winner
    if not (command.moderator or command.person in seated):
        return False
    if table.phase == "lobby":
        return seated <= {*named, command.person}
    # Or a win over a friend would count against a rival who was not there.
    rivals = seated & {line.person for result in table.scored for line in result.lines}
    return rivals <= named and not seated.isdisjoint(named - {winner})


def record(draft: Draft, command: Record) -> Reply:
    if draft.live:
        raise Refusal(tr("A hand is under way here. Record this one when it is over."))
    _check(command)
    if draft.table.players and not takes_record(draft.table, command):
        raise Refusal(tr("That hand does not belong in this table's series."))
    table, winning_seat = draft.table, _named(command).index(command.winner)
    # Being named in a record seats nobody at a table that people are playing at online.
    newcomers = [
        Player(person, name, ready=False, gone=bool(table.players))
        for person, name in command.players
        if not table.player(person)
    ]
    newcomers.sort(key=lambda player: player.id != command.person)  # whoever opens a series is its host
    people = [person for person, _ in command.players]
    for name in command.guests:
        so_far = replace(table, players=(*table.players, *newcomers))
        if not (guest := find_guest(so_far, name)):
            newcomers.append(guest := replace(new_guest(so_far, name), gone=bool(table.players)))
        people.append(guest.id)
    remaining = command.remaining or (None,) * len(people)
    lines = tuple(
        Line(person, seat, won=seat == winning_seat, remaining=remaining[seat]) for seat, person in enumerate(people)
    )
    how: How = "stalemate" if remaining[winning_seat] else "bananas"
    rules, seats = replace(command.rules, has_guest=bool(command.guests)), len(people)
    number = table.hand_number + 1
    result = Result(number, rules, how, command.seconds, lines, recorded_by=command.person)
    if not can_vouch(result, command.person, command.moderator):
        result = replace(result, status="unconfirmed")
    # Nobody enters how many tiles the winner had, so it is taken to be what peeling to the end would give them.
    result = result.given_winners_tiles(rules.all_tiles // seats if rules.enable_peel else rules.deal_for(seats))
    players = tuple(replace(player, seat=None) for player in (*table.players, *newcomers))
    draft.set(players=players, results=(*table.results, result), hand_number=number, hand=None)
    draft.touch()
    check_seats(draft.table)
    return Reply(tr("Recorded: {player} won.", player=stand_in(people[winning_seat])))


def _named(command: Record) -> list[int | str]:
    """The members by id and then the guests by name, which is the order of their seats."""
    return [*(person for person, _ in command.players), *command.guests]


def _check(command: Record) -> None:
    preset, people = command.rules.preset, _named(command)
    if any(same_name(one, other) for one, other in combinations(command.guests, 2)):
        raise Refusal(tr("Name each guest once."))
    if not preset.least_seats <= len(people) <= preset.most_seats:
        raise Refusal(_wrong_number(preset, len(people)))
    if command.winner not in people:
        raise Refusal(tr("The winner must be one of the players."))
    if command.rules.solo and command.seconds is None and not command.remaining:
        raise Refusal(tr("A solitaire needs its `seconds`, or its `tiles_remaining` if it was not finished."))
    if command.remaining is None:
        return
    if len(command.remaining) != len(people):
        raise Refusal(
            plural(
                "Give `tiles_remaining` as {count} number, in the order of the players.",
                "Give `tiles_remaining` as {count} numbers, in the order of the players.",
                len(people),
            )
        )
    if sum(command.remaining) > command.rules.all_tiles:
        raise Refusal(
            tr("Those tiles remaining add up to more than the {tiles} in the game.", tiles=command.rules.all_tiles)
        )
    if command.remaining[people.index(command.winner)] > min(command.remaining):
        raise Refusal(tr("The winner must have the fewest tiles remaining. Check the order of the numbers."))


def _wrong_number(variant: Variant, players: int) -> Text:
    if variant.least_seats == variant.most_seats:
        return plural(
            "{variant} is for {seats}, and you named {count} player.",
            "{variant} is for {seats}, and you named {count} players.",
            players,
            variant=variant.title,
            seats=variant.most_seats,
        )
    return plural(
        "{variant} is for {least} to {most}, and you named {count} player.",
        "{variant} is for {least} to {most}, and you named {count} players.",
        players,
        variant=variant.title,
        least=variant.least_seats,
        most=variant.most_seats,
    )


def rename(draft: Draft, command: Rename) -> Reply:
    player = draft.table.player(command.person)
    if player and player.name != command.name:
        draft.set_player(player.id, name=command.name)
    return Reply()


def forget(draft: Draft, command: Forget) -> Reply:
    def renamed(result: Result) -> Result:
        lines = tuple(
            replace(line, person=command.alias) if line.person == command.person else line for line in result.lines
        )
        recorded_by = command.alias if result.recorded_by == command.person else result.recorded_by
        return replace(result, lines=lines, recorded_by=recorded_by)

    draft.set_player(command.person, id=command.alias, name="", gone=True, ready=False)
    for player in draft.table.players:
        draft.set_player(player.id, removing=tuple(other for other in player.removing if other != command.person))
    champions = sorted(command.alias if person == command.person else person for person in draft.table.champions)
    draft.set(results=tuple(map(renamed, draft.table.results)), champions=tuple(champions))
    return Reply()
