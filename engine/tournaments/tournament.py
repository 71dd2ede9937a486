"""What a tournament is: its plan, its entrants and its rounds so far.

Rounds name entrants by number, their place in the order of entry, so they hold no user id or name. They are stored by
field name: a new field needs a default.
"""

from typing import Any, Literal, TypeVar

from engine.replies import Refusal
from engine.rules import Limits, Ruleset, check_deal
from engine.state.names import shown_name
from engine.text import Text, plural, tr
from engine.value import Value, replace

Format = Literal["swiss", "knockout"]
Stage = Literal["entry", "running", "over", "cancelled"]
# Someone is out by their own wish, for missing rounds, by a moderator, by the organiser, or for leaving the server.
Status = Literal["in", "dropped", "absent", "barred", "removed", "gone"]
Word = Literal["organiser", "moderator", "loser"]  # whose word a ruling rests on

FIELD = Limits(3, 64)
TABLE_SIZES = Limits(2, 8)
ROUNDS = Limits(1, 10)
STARTS_IN = Limits(1, 14 * 24 * 60)  # minutes
USUAL_TABLE_SIZE = 4
USUAL_TIME_LIMIT = 20  # minutes
READY_CHECK = 120.0


class Plan(Value):
    """What the organiser chose."""

    rules: Ruleset
    format: Format = "swiss"
    table_size: int = USUAL_TABLE_SIZE
    rounds: int | None = None  # before a Swiss final; if it is left out, it is chosen at the start
    starts_at: float | None = None  # Unix time, as people come at the hour whether or not the bot was up meanwhile
    overdue: bool = False  # the bot was down at that hour, so it waits for its organiser
    real_tiles: bool = False  # no hand is dealt, and every table is settled by a ruling


class Entrant(Value):
    """Someone who has entered. They stay listed, with their score, if they drop out."""

    person: int
    name: str
    status: Status = "in"

    @property
    def shown(self) -> Text:
        return shown_name(self.person, self.name)


class Heat(Value):
    """One table in one round."""

    seats: tuple[int, ...]
    absent: tuple[int, ...] = ()
    deal: int = 1  # a void hand is dealt once more where somebody has to go on
    done: bool = False
    winner: int | None = None
    remaining: tuple[tuple[int, int], ...] = ()  # each entrant who played, with their tiles remaining
    left: tuple[int, ...] = ()  # were dealt in, and left before the end
    ruled: Word | None = None
    overruled: int | None = None  # who was its winner before the ruling
    claims: tuple[tuple[int, int], ...] = ()  # each winner who has been proposed, and an entrant who says so
    disputed: bool = False  # its ruling gives no point or title until a moderator has ruled

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(entrant for entrant in self.seats if entrant not in self.absent)

    @property
    def staying(self) -> tuple[int, ...]:
        return tuple(entrant for entrant in self.present if entrant not in self.left)

    @property
    def played(self) -> bool:
        """Whether a hand was won here, which a walkover and a void hand are not."""
        return self.winner is not None and bool(self.remaining or self.ruled)


class Round(Value):
    """A ready check, and then one hand at every table."""

    heats: tuple[Heat, ...]
    byes: tuple[int, ...] = ()
    final: bool = False
    check_ends: float | None = None  # game time; None once the ready check is over
    ready: tuple[int, ...] = ()
    reserves: tuple[int, ...] = ()  # called to play a finalist who was left alone, best first
    extensions: int = 0  # of its ready check
    held: bool = False  # the bot was down for so long that its ready check waits for the organiser
    # When it opened, or its ready check last changed, or it ended the tournament. The two part while the bot is down.
    unix_time: float = 0.0
    game_time: float = 0.0

    @property
    def checking(self) -> bool:
        return self.check_ends is not None

    @property
    def done(self) -> bool:
        return all(heat.done for heat in self.heats)

    @property
    def seated(self) -> list[int]:
        return [entrant for heat in self.heats for entrant in heat.seats]

    @property
    def asked(self) -> list[int]:
        """Those whom its ready check is for."""
        unfinished = [number for heat in self.heats if not heat.done for number in heat.staying]
        return [*unfinished, *(number for number in self.reserves if unfinished and number not in self.seated)]

    def table_of(self, entrant: int) -> int | None:
        return next((index for index, heat in enumerate(self.heats) if entrant in heat.seats), None)


_Part = TypeVar("_Part", Entrant, Heat, Round)


class Tournament(Value):
    """Everything about one tournament. Its hands are ordinary hands, at tables of their own."""

    id: int
    name: str
    organiser: int
    plan: Plan
    opened_at: float  # Unix time
    stage: Stage = "entry"
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[Round, ...] = ()
    reminded: bool = False  # its entrants have been told that it is about to start
    champion: int | None = None

    @property
    def ended(self) -> bool:
        return self.stage in ("over", "cancelled")

    @property
    def current(self) -> Round | None:
        """The round that is under way."""
        return self.rounds[-1] if self.stage == "running" and self.rounds else None

    @property
    def field(self) -> list[int]:
        """The entrants who have not dropped out."""
        return [number for number, entrant in enumerate(self.entrants) if entrant.status == "in"]

    @property
    def contenders(self) -> list[int]:
        """Those of the field who have not been knocked out."""
        finished = [round for round in self.rounds if round.done]
        if self.plan.format == "swiss" or not finished:
            return self.field
        through = {*finished[-1].byes, *(heat.winner for heat in finished[-1].heats)}
        if (round := self.current) and round.reserves and not round.done:
            through.update(round.asked if round.checking else round.seated)
        return [number for number in self.field if number in through]

    @property
    def awaited(self) -> list[int]:
        """Those whom the ready check is waiting for."""
        round = self.current
        if round is None or not round.checking:
            return []
        return [number for number in round.asked if number not in round.ready and self.entrants[number].status == "in"]

    @property
    def have_played(self) -> set[int]:
        """Those who have played a hand. Nobody else has a point or a title."""
        heats = (heat for round in self.rounds for heat in round.heats if heat.played)
        return {number for heat in heats for number in (heat.present if heat.ruled else dict(heat.remaining))}

    @property
    def took_part(self) -> set[int]:
        """Everyone who is in it, or who was for some round."""
        return {*self.field, *(number for round in self.rounds for number in (*round.seated, *round.byes))}

    @property
    def organiser_plays(self) -> bool:
        """Whether its organiser has a stake in how it goes, and so cannot be its judge."""
        return self.number_of(self.organiser) in self.took_part

    @property
    def has_begun(self) -> bool:
        """Whether any round has been dealt, or has a result."""
        return any(not round.checking or any(heat.done for heat in round.heats) for round in self.rounds)

    def number_of(self, person: int) -> int | None:
        return next((number for number, entrant in enumerate(self.entrants) if entrant.person == person), None)

    def heat_key(self, index: int) -> str:
        """Names the hand that a heat of the latest round is to play. Only one table can ever have that name."""
        return f"{self.id}.{len(self.rounds)}.{index + 1}.{self.rounds[-1].heats[index].deal}"

    def with_entrant(self, number: int, **changes: Any) -> "Tournament":
        return replace(self, entrants=_with(self.entrants, number, changes))

    def with_round(self, index: int = -1, **changes: Any) -> "Tournament":
        return replace(self, rounds=_with(self.rounds, index, changes))

    def with_heat(self, table: int, round: int = -1, **changes: Any) -> "Tournament":
        return self.with_round(round, heats=_with(self.rounds[round].heats, table, changes))


def _with(parts: tuple[_Part, ...], index: int, changes: dict[str, Any]) -> tuple[_Part, ...]:
    changed = list(parts)
    changed[index] = replace(parts[index], **changes)
    return tuple(changed)


def tournament_of(heat_key: str) -> int:
    return int(heat_key.partition(".")[0])


def make_plan(
    rules: Ruleset,
    format: Format,
    table_size: int | None,
    rounds: int | None,
    starts_at: float | None,
    real_tiles: bool = False,
) -> Plan:
    """A plan, or a Refusal if it could not be played."""
    preset = rules.preset
    size = table_size or min(USUAL_TABLE_SIZE, preset.most_seats)
    if rules.solo:
        raise Refusal(tr("A tournament is a race between people, so it cannot be a solitaire."))
    if size > preset.most_seats:
        raise Refusal(
            plural(
                "{variant} has {count} seat, so `table_size` can be no more than that.",
                "{variant} has {count} seats, so `table_size` can be no more than that.",
                preset.most_seats,
                variant=preset.title,
            )
        )
    if rounds is not None and format == "knockout":
        raise Refusal(tr("`rounds` is for a Swiss. A knockout has as many as it takes."))
    check_deal(rules, size, rules.min_word)
    return Plan(rules, format, size, rounds, starts_at, real_tiles=real_tiles)
