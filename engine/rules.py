"""Variants and house rules. A variant is a preset of the one ruleset."""

from dataclasses import dataclass, fields, replace
from typing import Any, Literal, NamedTuple

from engine.board.tiles import CUBES, FULL_SET, Tile, tile_set
from engine.phrases import counted
from engine.replies import Refusal

MAX_PEOPLE = 16
LEAST_RANKED_TILES = 72
MAX_TABLES = 10  # open at once in one channel, thread or DM
MAX_NAME = 40  # characters in the name of a series


@dataclass(frozen=True, slots=True)
class Ruleset:
    """The rules of one table: its variant, with any house rules applied. It is stored by field name."""

    variant: str = "standard"
    best_of: int = 1
    check: Literal["live", "final"] = "live"
    min_word: int = 2
    enable_peel: bool = True
    enable_dump: bool = True
    dump_limit: int | None = None
    tiles: int = FULL_SET
    deal: int | None = None
    teams: int | None = None  # the most people on a seat
    time_limit: int | None = None  # minutes
    bunch_count: Literal["exact", "hidden"] = "exact"
    words: str | None = None  # the name of a list other than the server's default
    words_of: int = 0  # for a solitaire opened in a server that has words of its own, that server
    day: str | None = None  # the UTC day whose daily deal this is
    watch: bool = False  # people who are not in a hand may see its grids
    touch: bool = True  # the touch board may be used, if the host has turned it on

    @property
    def preset(self) -> "Variant":
        return VARIANTS[self.variant]

    @property
    def solo(self) -> bool:
        return self.preset.most_seats == 1

    @property
    def fixed_words(self) -> bool:
        """Whether the built-in list is used whatever a server has chosen, as the daily is the same for everyone."""
        return self.day is not None

    def tile_set(self) -> tuple[Tile, ...]:
        return CUBES if self.preset.cubes else tile_set(self.tiles)

    def deal_for(self, seats: int) -> int:
        """How many tiles each of that many seats is dealt."""
        if self.deal is not None:
            return self.deal
        if self.preset.deals_all:
            return self.tiles // seats
        usual = 21 if seats <= 4 else 15 if seats <= 6 else 11
        if self.enable_peel and not self.solo and self.tiles - usual * seats < seats:
            return 2 * self.tiles // 3 // seats  # or there would be no peel at all; this leaves a third in the bunch
        return min(usual, self.tiles // seats)

    def why_unranked(self, seats: int) -> Literal["solitaire", "tiles", "deal"] | None:
        """The chief thing in these rules that keeps a hand off the leaderboards, if anything does."""
        if self.solo:
            return "solitaire"
        if self.tiles < LEAST_RANKED_TILES and not self.preset.cubes:
            return "tiles"
        return None if self.deal in (None, self.preset.rules.deal_for(seats)) else "deal"

    def house_rules(self) -> dict[str, Any]:
        """The options that differ from the variant's own."""
        return {
            name: getattr(self, name) for name in OPTIONS if getattr(self, name) != getattr(self.preset.rules, name)
        }


OPTIONS = tuple(field.name for field in fields(Ruleset) if field.name not in ("variant", "words_of", "day"))


@dataclass(frozen=True, slots=True)
class Variant:
    """A named way to play: the rules that it starts from, and how many it seats."""

    title: str
    summary: str
    rules: Ruleset
    least_seats: int = 2
    most_seats: int = 8
    deals_all: bool = False
    cubes: bool = False
    fixed: tuple[str, ...] = ()  # options that make no sense here
    why_fixed: str = ""


_NO_BUNCH = ("enable_peel", "enable_dump", "dump_limit", "bunch_count")
VARIANTS = {
    variant.rules.variant: variant
    for variant in (
        Variant("Standard", "peel until the bunch runs out", Ruleset()),
        Variant(
            "Solitaire",
            "use every tile, against the clock",
            Ruleset("solitaire"),
            least_seats=1,
            most_seats=1,
            fixed=("best_of", "teams", "watch", "touch"),
            why_fixed="it is one person's race against the clock",
        ),
        Variant("Café", "no peeling: first to use the tiles dealt", Ruleset("cafe", enable_peel=False)),
        Variant(
            "Smoothie",
            "every tile is dealt; no peeling or dumping",
            Ruleset("smoothie", enable_peel=False, enable_dump=False, time_limit=15),
            deals_all=True,
            fixed=("deal", *_NO_BUNCH),
            why_fixed="every tile is dealt, so there is no bunch",
        ),
        Variant(
            "Duel",
            "two seats, 12 cubes each; turn a cube to any face",
            Ruleset("duel", enable_peel=False, enable_dump=False, tiles=len(CUBES)),
            most_seats=2,
            deals_all=True,
            cubes=True,
            fixed=("tiles", *_NO_BUNCH),
            why_fixed="it is played with 24 cubes and no bunch",
        ),
        Variant("Double", "288 tiles, up to 16 players", Ruleset("double", tiles=2 * FULL_SET), most_seats=16),
    )
}


class Limits(NamedTuple):
    """The values that a numeric house rule may take, both ends included."""

    least: int
    most: int


RANGES = {
    "best_of": Limits(1, 19),
    "min_word": Limits(2, 4),
    "dump_limit": Limits(0, 99),
    "tiles": Limits(36, 288),
    "deal": Limits(2, 288),
    "teams": Limits(2, 4),
    "time_limit": Limits(1, 1440),
}


def ruleset(variant: str = "standard", **options: Any) -> Ruleset:
    """A variant with house rules, or a Refusal if they cannot be played. An option of None is the variant's own."""
    if variant not in VARIANTS:
        raise Refusal(f"There is no such variant. Choose from {', '.join(VARIANTS)}.")
    preset = VARIANTS[variant]
    rules = replace(preset.rules, **{name: value for name, value in options.items() if value is not None})
    for name, value in rules.house_rules().items():
        if name in preset.fixed:
            raise Refusal(f"`{name}` makes no sense in {preset.title}: {preset.why_fixed}.")
        if name in RANGES and not RANGES[name].least <= value <= RANGES[name].most:
            raise Refusal(f"`{name}` must be from {RANGES[name].least} to {RANGES[name].most}.")
    if rules.dump_limit is not None and not rules.enable_dump:
        raise Refusal("`dump_limit` makes no sense with dumping off.")
    check_deal(rules, preset.least_seats, rules.min_word)
    return rules


def check_deal(rules: Ruleset, seats: int, min_word: int) -> None:
    """Raises Refusal if there are too few tiles to deal, or the deal is too small to make a word."""
    deal = rules.deal_for(seats)
    if deal * seats > rules.tiles:
        raise Refusal(
            f"Dealing {deal} to {counted(seats, 'seat')} takes {deal * seats} tiles, and there are {rules.tiles}."
        )
    if deal < min_word:
        raise Refusal(f"A deal of {deal} tiles is too few for words of {min_word} letters or more.")
