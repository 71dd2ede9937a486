"""A group playing one series in one place."""

from typing import Literal

from engine.rules import Ruleset
from engine.state.hand import Hand
from engine.state.names import is_guest, shown_name
from engine.state.series import Result
from engine.text import Text, plain, tr, who
from engine.value import Value, replace

Phase = Literal["lobby", "playing", "between", "over", "closed"]


class Player(Value):
    """A person or a computer who sits, or once sat, at a table."""

    id: int  # negative for a computer, a guest, or someone who asked to be forgotten
    name: str  # as stored, which is a name only for a person: show `shown_name`
    level: int = 0  # a computer's; 0 for a person
    team: int = 0
    handicap: int = 0  # a minimum word length of their own
    ready: bool = True
    gone: bool = False  # has left the table, and stays listed for their wins
    seat: int | None = None  # in the latest hand
    quit: bool = False  # left that hand, though their team may play on
    excused: bool = False  # left it when that cost nothing
    closing: bool = False  # has asked to close the table
    called_split: bool = False  # has said Split for the next hand, and so may start it without the absent
    barred: bool = False  # was removed by the host or a moderator, and may not sit here again
    hints: bool = False  # the host has given them hints as a handicap
    removing: tuple[int, ...] = ()  # the players whom they have asked to have removed

    @property
    def shown_name(self) -> Text:
        return shown_name(self.id, self.name)

    @property
    def is_computer(self) -> bool:
        return self.level > 0

    @property
    def is_guest(self) -> bool:
        return is_guest(self.id)

    @property
    def is_member(self) -> bool:
        """Whether they are a seated person who is on Discord, as a guest is not."""
        return not (self.gone or self.is_computer or is_guest(self.id))

    def unready(self) -> "Player":
        """As they are before anyone has asked for the next hand. A computer is always ready."""
        return replace(self, ready=self.is_computer, called_split=False)


class Table(Value):
    """Everything about one series: who plays, the results so far, and the latest hand."""

    id: int
    rules: Ruleset
    active_at: float
    players: tuple[Player, ...] = ()
    results: tuple[Result, ...] = ()
    hand_number: int = 0
    hand: Hand | None = None  # the latest; a finished one is not kept over a restart
    asked_at: float | None = None  # when someone first called Split for the next hand
    closed: bool = False
    stack: str = ""  # a fixed order for the tiles, as in the daily deal
    champions: tuple[int, ...] = ()  # who won the series; kept, since it can depend on who was still seated
    name: str = ""  # what its opener called the series
    warned: bool = False  # its players have been told that it will soon expire
    heat: str = ""  # at a tournament's table, which of its hands this is; such a table plays one hand and closes
    final: bool = False  # it is a tournament's final
    default_list: str = ""  # the server's own list, if it plays with that; not stored

    @property
    def shown_name(self) -> Text:
        """What its opener called it, or for a tournament's table, which one it is."""
        if not self.heat:
            return plain(self.name)
        if self.final:
            return tr("{tournament}, final", tournament=self.name)
        _, round, table, _ = self.heat.split(".")
        return tr("{tournament}, round {round}, table {table}", tournament=self.name, round=round, table=table)

    @property
    def phase(self) -> Phase:
        if self.closed:
            return "closed"
        if self.hand and not self.hand.ending:
            return "playing"
        if self.is_decided:
            return "over"
        return "between" if self.results else "lobby"

    @property
    def is_decided(self) -> bool:
        """Whether the series has been played out, even if the table has since closed."""
        return bool(self.champions or (self.rules.solo and self.results))

    @property
    def only_recorded(self) -> bool:
        """Its hands were all played with real tiles, and nobody has asked for one here."""
        recorded = bool(self.results) and all(result.recorded_by is not None for result in self.results)
        return recorded and self.asked_at is None and self.phase != "playing"

    @property
    def has_online_hands(self) -> bool:
        return self.phase == "playing" or any(one.counted and one.recorded_by is None for one in self.results)

    @property
    def scored(self) -> tuple[Result, ...]:
        """The results that count in the series. Among recorded hands alone, one need not wait to be confirmed."""
        left_out = ("unconfirmed", "disputed") if self.has_online_hands else ("disputed",)
        return tuple(result for result in self.results if result.counted and result.status not in left_out)

    @property
    def seated(self) -> list[Player]:
        return [player for player in self.players if not player.gone]

    @property
    def people(self) -> list[Player]:
        """The seated players who are not computers."""
        return [player for player in self.seated if not player.is_computer]

    @property
    def members(self) -> list[Player]:
        return [player for player in self.players if player.is_member]

    @property
    def racing(self) -> list[Player]:
        """Everyone in the live hand, a Rotten Banana included."""
        if self.phase != "playing":
            return []
        return [player for player in self.players if player.seat is not None and not player.quit]

    @property
    def host(self) -> Player | None:
        """Whoever opened it, and after them whoever has sat longest. Players are kept in that order."""
        return next(iter(self.members), None)

    @property
    def has_score(self) -> bool:
        """Whether a hand has counted, so that there is a series to protect."""
        return any(result.counted for result in self.results)

    @property
    def sides(self) -> list[list[Player]]:
        return sides(self.seated)

    def player(self, person: int) -> Player | None:
        for player in self.players:
            if player.id == person:
                return player
        return None

    def seat_of(self, person: int) -> int | None:
        """Their seat in the latest hand, or None if they were not dealt in or have left it."""
        player = self.player(person)
        return player.seat if player and not player.quit else None

    def at_seat(self, seat: int) -> list[Player]:
        members = [player for player in self.players if player.seat == seat]
        return [player for player in members if not player.quit] or members

    def members_at(self, seat: int) -> list[Player]:
        return [player for player in self.players if player.seat == seat and player.is_member]

    def who(self, seat: int) -> Text:
        """A seat's players, as stand-ins for their names."""
        return who(player.id for player in self.at_seat(seat))


def rules_for(rules: Ruleset, seats: list[list[Player]]) -> Ruleset:
    """The rules of a hand between those seats: the table's, with what follows from who plays."""
    return replace(
        rules,
        has_guest=any(player.is_guest for side in seats for player in side),
        guest_seats=tuple(number for number, side in enumerate(seats) if all(player.is_guest for player in side)),
        hint_seats=tuple(number for number, side in enumerate(seats) if any(player.hints for player in side)),
    )


def sides(players: list[Player]) -> list[list[Player]]:
    """Players grouped into the seats that they would take: a team together, and anyone else alone."""
    grouped: dict[tuple[int, int], list[Player]] = {}
    for player in players:
        grouped.setdefault((player.team, 0 if player.team else player.id), []).append(player)
    return list(grouped.values())
