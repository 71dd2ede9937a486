"""The one rule for what each stored hand counts for. Triggers carry its verdict to the totals and the ratings.

`ledger.held` says why a hand is kept off, if it is: 'struck', 'unconfirmed' or 'disputed'. `lines.counts` is then:

    'held'    nothing, not even in /stats: its hand is kept off, or its person is struck
    'ranked'  the leaderboards and the ratings
    'rated'   the ratings alone: they left a hand that ended unranked
    ''        only /stats
"""

from typing import NamedTuple

from data.sqlite.writes import Write
from engine.club.strikes import Target
from engine.state.series import Status

# Not the ledger's greatest number, which falls when a hand is taken back.
LAST_NUMBER = "coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'ledger'), 0)"

# Conditions on `table_id` and `hand`, for the hands that each kind of strike touches.
HANDS = {
    "hand": "table_id = :target AND hand = :hand",
    "series": "table_id = :target",
    "tournament": "table_id IN (SELECT id FROM tables WHERE heat > :target || '.' AND heat < :target || '/')",
    "person": """(table_id, hand) IN (
        SELECT table_id, hand FROM lines CROSS JOIN results USING (table_id, hand)
        WHERE person_id = :target AND guild_id = :guild)""",
}

_STRUCK = "EXISTS (SELECT 1 FROM strikes WHERE strikes.guild_id = ledger.guild_id AND {})"
_HAND_STRUCK = " OR ".join(
    _STRUCK.format(which)
    for which in (
        "kind = 'hand' AND target = ledger.table_id AND strikes.hand = ledger.hand",
        "kind = 'series' AND target = ledger.table_id",
        "kind = 'tournament' AND target = (SELECT CAST(heat AS INTEGER) FROM tables WHERE id = ledger.table_id)",
    )
)
_PERSON_STRUCK = _STRUCK.format("kind = 'person' AND target = lines.person_id AND ledger.number <= last_number")
# A struck person won it, or was its only rival, or entered it as a loser, so that it counts on their word.
_RESTS_ON_THE_STRUCK = f"""(
    SELECT max(struck) AND (
        max(struck AND (won OR person_id IS (
            SELECT recorded_by FROM results WHERE table_id = ledger.table_id AND hand = ledger.hand)))
        OR count(DISTINCT iif(struck OR level OR excused, NULL, seat)) < 2)
    FROM (SELECT *, {_PERSON_STRUCK} AS struck FROM lines WHERE table_id = ledger.table_id AND hand = ledger.hand))"""
_HELD = f"""CASE WHEN {_HAND_STRUCK} OR {_RESTS_ON_THE_STRUCK} THEN 'struck' ELSE (
    SELECT iif(status IN ('unconfirmed', 'disputed'), status, '') FROM results
    WHERE table_id = ledger.table_id AND hand = ledger.hand) END"""
_COUNTS = f"""CASE
    WHEN EXISTS (
        SELECT 1 FROM ledger WHERE table_id = lines.table_id AND hand = lines.hand AND (held != '' OR {_PERSON_STRUCK})
    ) THEN 'held'
    WHEN level OR excused THEN ''
    WHEN (SELECT ranking FROM results WHERE table_id = lines.table_id AND hand = lines.hand) != 'unranked' THEN 'ranked'
    ELSE iif(out = 'left', 'rated', '') END"""


class Recount(NamedTuple):
    """A change to what counts, as SQL. It can be saved, or tried on a copy to see what it would do."""

    hands: str  # one of HANDS
    values: dict[str, object]
    cause: tuple[str, ...] = ()

    @property
    def statements(self) -> tuple[str, ...]:
        return (
            *self.cause,
            f"UPDATE ledger SET held = {_HELD} WHERE {self.hands}",
            f"UPDATE lines SET counts = {_COUNTS} WHERE {self.hands}",
            f"""INSERT INTO recount_series SELECT id FROM tables
            WHERE id IN (SELECT table_id FROM ledger WHERE {self.hands}) AND finished""",
        )

    def write(self, db: Write) -> None:
        for sql in self.statements:
            db.execute(sql, self.values)


def new_hand(table: int, hand: int) -> Recount:
    return Recount(HANDS["hand"], {"target": table, "hand": hand})


def new_status(table: int, hand: int, status: Status) -> Recount:
    cause = f"UPDATE results SET status = :status WHERE {HANDS['hand']}"
    return Recount(HANDS["hand"], {"target": table, "hand": hand, "status": status}, (cause,))


def striking(guild: int, target: Target, undo: bool, now: float) -> Recount:
    cause = (
        "DELETE FROM strikes WHERE (guild_id, kind, target, hand) = (:guild, :kind, :target, :hand)"
        if undo
        else f"INSERT OR REPLACE INTO strikes VALUES (:guild, :kind, :target, :hand, {LAST_NUMBER}, :now)"
    )
    values: dict[str, object] = {"guild": guild, "kind": target.kind, "target": target.id, "hand": target.hand}
    return Recount(HANDS[target.kind], values | {"now": now}, (cause,))
