"""Variants and house rules. A variant is a preset of the one ruleset.

A house rule is a field of `Ruleset` and an entry of `OPTIONS`.
"""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from engine.board.alphabet import ENGLISH, Alphabet
from engine.board.tiles import CUBES_IN_A_SET, FULL_SET, WILD, Tile
from engine.replies import Refusal
from engine.text import NOTHING, Text, described, joined, plural, tr
from engine.value import Value, replace

MAX_PEOPLE = 16
LEAST_RANKED_TILES = 72
MAX_TABLES = 10  # open at once in one channel, thread or DM
MAX_NAME = 40  # characters in the name of a series


class Ruleset(Value):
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
    challenge: str | None = None  # the id of the `/challenge` that this is
    watch: bool = False  # people who are not in a hand may see its grids
    touch: bool = True  # the touch board may be used, if the host has turned it on
    wilds: int = 0  # besides `tiles`
    language: str = ENGLISH  # of the tiles and words
    # Only a hand's rules have these, which follow from who was dealt in.
    has_guest: bool = False
    guest_seats: tuple[int, ...] = ()  # those with nobody but guests
    hint_seats: tuple[int, ...] = ()  # those that have hints as a handicap

    @property
    def preset(self) -> "Variant":
        return VARIANTS[self.variant]

    @property
    def solo(self) -> bool:
        return self.preset.most_seats == 1

    @property
    def challenge_id(self) -> str:
        """Which deal this is of those that many people play: a `/challenge` or a daily. Empty for any other hand."""
        if self.day and self.language != ENGLISH:
            return f"{self.day}-{self.language}"
        return self.challenge or self.day or ""

    @property
    def fixed_words(self) -> bool:
        """Whether the built-in list is used whatever a server has chosen, as a challenge is the same for everyone."""
        return bool(self.challenge_id)

    @property
    def all_tiles(self) -> int:
        """How many tiles there are to deal, wilds included."""
        return self.tiles + self.wilds

    def tile_set(self, alphabet: Alphabet) -> tuple[Tile, ...]:
        return alphabet.cubes if self.preset.cubes else alphabet.tile_set(self.tiles) + (WILD,) * self.wilds

    def deal_for(self, seats: int) -> int:
        """How many tiles each of that many seats is dealt."""
        if self.deal is not None:
            return self.deal
        if self.preset.deals_all:
            return self.all_tiles // seats
        usual = 21 if seats <= 4 else 15 if seats <= 6 else 11
        if self.enable_peel and not self.solo and self.all_tiles - usual * seats < seats:
            return 2 * self.all_tiles // 3 // seats  # or there would be no peel at all; a third is left in the bunch
        return min(usual, self.all_tiles // seats)

    def why_unranked(self, seats: int) -> Literal["solitaire", "party", "guest", "hints", "tiles", "deal"] | None:
        """The chief thing in these rules that keeps a hand off the leaderboards, if anything does."""
        if self.solo:
            return "solitaire"
        if self.preset.party:
            return "party"
        if self.has_guest or self.hint_seats:
            return "guest" if self.has_guest else "hints"
        if self.tiles < LEAST_RANKED_TILES and not self.preset.cubes:
            return "tiles"
        return None if self.deal in (None, self.preset.rules.deal_for(seats)) else "deal"

    def house_rules(self) -> dict[str, Any]:
        """The options that differ from the variant's own."""
        return {
            name: getattr(self, name) for name in OPTIONS if getattr(self, name) != getattr(self.preset.rules, name)
        }


class Limits(NamedTuple):
    """The values that a numeric house rule may take, both ends included."""

    least: int
    most: int


class Option(Value):
    """A house rule as players meet it. `/new`, `/help` and a table's card are all made from these."""

    description: str  # under its option in `/new`
    help: Text  # after its name in `/help`
    phrase: Callable[[Any], Text]  # on the card, for a value that is not the variant's own
    limits: Limits | None = None


# By the field of `Ruleset` that each sets, which gives its type.
OPTIONS = {
    "best_of": Option(
        described("Play a series: 3, 5, 10, or up to 19 hands"),
        tr("how many hands make a series"),
        lambda _: NOTHING,  # the table's title says it
        Limits(1, 19),
    ),
    "check": Option(
        described("live: bad words are marked as you build. final: they are checked only at Bananas"),
        tr(
            "`live` marks bad words as you build. `final` checks only at Bananas, where a bad word puts you out as "
            "the Rotten Banana, unless the table allows it"
        ),
        lambda _: tr("words are checked only at Bananas, where a wrong one can put you out of the hand"),
    ),
    "min_word": Option(
        described("The shortest word allowed (2)"),
        tr("the fewest letters in a word"),
        lambda count: plural("words of {count} letter or more", "words of {count} letters or more", count),
        Limits(2, 4),
    ),
    "enable_peel": Option(
        described("Turn peeling on or off"),
        tr("if off, the first to use the tiles dealt wins"),
        lambda on: tr("peeling on") if on else tr("no peeling"),
    ),
    "enable_dump": Option(
        described("Turn dumping on or off"),
        tr("if off, you keep what you draw"),
        lambda on: tr("dumping on") if on else tr("no dumping"),
    ),
    "dump_limit": Option(
        described("Dumps for each seat in each hand (no limit)"),
        tr("how many dumps each has in a hand"),
        lambda count: plural("{count} dump a hand", "{count} dumps a hand", count),
        Limits(0, 99),
    ),
    "tiles": Option(
        described("How many tiles are in the game; fewer make a quicker hand (144)"),
        tr("how many are in the game. Fewer make a quicker hand"),
        lambda count: plural("{count} tile", "{count} tiles", count),
        Limits(36, 288),
    ),
    "wilds": Option(
        described("Wild tiles to add, each of which stands for any letter (0)"),
        tr("how many wild tiles to add. Each stands for any letter"),
        lambda count: plural("{count} wild tile", "{count} wild tiles", count),
        Limits(0, 12),
    ),
    "deal": Option(
        described("Tiles dealt to each seat (21 for up to four)"),
        tr("how many tiles each starts with"),
        lambda tiles: tr("a deal of {tiles}", tiles=tiles),
        Limits(2, 288),
    ),
    "teams": Option(
        described("How many people may share a rack and grid (no teams)"),
        tr("how many people may share a rack and grid"),
        lambda people: tr("teams of up to {people}", people=people),
        Limits(2, 4),
    ),
    "time_limit": Option(
        described("Minutes, after which the fewest tiles remaining wins"),
        tr("minutes, after which the fewest tiles remaining wins"),
        lambda count: plural("a {count}-minute limit", "a {count}-minute limit", count),
        Limits(1, 1440),
    ),
    "bunch_count": Option(
        described("hidden shows only plenty, low or too few to peel"),
        tr("`hidden` says only roughly how many tiles are left to draw"),
        lambda _: tr("the bunch's count is hidden"),
    ),
    "language": Option(
        described("The language of the tiles and words (this server's, or in a solitaire your own)"),
        tr("the language of the tiles and words"),
        lambda name: tr("tiles and words in {language}", language=name),  # which is given its name, not its code
    ),
    "words": Option(
        described("A word list other than this server's default"),
        tr("another of this server's word lists"),
        lambda name: tr("word list {name}", name=name),
    ),
    "watch": Option(
        described("Let people who are not in a hand see its grids (no)"),
        tr("lets those who are not in a hand see its grids, but no rack"),
        lambda _: tr("anyone not in a hand can watch its grids"),
    ),
    "touch": Option(
        described("Let players drag their tiles on the touch board (yes)"),
        tr("`false` keeps the table to typing"),
        lambda _: tr("typing only, with no touch board"),
    ),
}
RANGES = {name: option.limits for name, option in OPTIONS.items() if option.limits}


class Variant(Value):
    """A named way to play: the rules that it starts from, and how many it seats."""

    title: Text
    summary: Text  # after its title, in a list
    introduction: Text  # the same as a sentence, on a table's card
    rules: Ruleset
    least_seats: int = 2
    most_seats: int = 8
    deals_all: bool = False
    cubes: bool = False
    party: bool = False  # party tiles are mixed into the bunch
    timed_introduction: Text = NOTHING  # for a table that keeps the variant's own time limit
    fixed: tuple[str, ...] = ()  # options that make no sense here
    why_fixed: Callable[[str], Text] = lambda _: NOTHING  # for one of those options


_NO_BUNCH = ("enable_peel", "enable_dump", "dump_limit", "bunch_count")
VARIANTS = {
    variant.rules.variant: variant
    for variant in (
        Variant(tr("Standard"), tr("peel until the bunch runs out"), tr("Peel until the bunch runs out."), Ruleset()),
        Variant(
            tr("Solitaire"),
            tr("use every tile, against the clock"),
            tr("Use every tile, against the clock."),
            Ruleset("solitaire"),
            least_seats=1,
            most_seats=1,
            fixed=("best_of", "teams", "watch", "touch"),
            why_fixed=lambda option: tr(
                "`{option}` makes no sense in Solitaire: it is one person's race against the clock.", option=option
            ),
        ),
        Variant(
            tr("Café"),
            tr("no peeling: first to use the tiles dealt"),
            tr("No peeling: first to use the tiles dealt."),
            Ruleset("cafe", enable_peel=False),
        ),
        Variant(
            tr("Smoothie"),
            tr("every tile is dealt; no peeling or dumping"),
            tr("Every tile is dealt; no peeling or dumping."),
            Ruleset("smoothie", enable_peel=False, enable_dump=False, time_limit=15),
            deals_all=True,
            timed_introduction=tr("Every tile is dealt; no peeling or dumping; a 15-minute limit."),
            fixed=("deal", *_NO_BUNCH),
            why_fixed=lambda option: tr(
                "`{option}` makes no sense in Smoothie: every tile is dealt, so there is no bunch.", option=option
            ),
        ),
        Variant(
            tr("Duel"),
            tr("two seats, 12 cubes each; turn a cube to any face"),
            tr("Two seats, 12 cubes each; turn a cube to any face."),
            Ruleset("duel", enable_peel=False, enable_dump=False, tiles=CUBES_IN_A_SET),
            most_seats=2,
            deals_all=True,
            cubes=True,
            fixed=("tiles", "wilds", *_NO_BUNCH),
            why_fixed=lambda option: tr(
                "`{option}` makes no sense in Duel: it is played with 24 cubes and no bunch.", option=option
            ),
        ),
        Variant(
            tr("Double"),
            tr("288 tiles, up to 16 players"),
            tr("288 tiles, up to 16 players."),
            Ruleset("double", tiles=2 * FULL_SET),
            most_seats=16,
        ),
        Variant(
            tr("Party"),
            tr("party tiles in the bunch freeze, rob or bomb a rival"),
            tr("Party tiles are hidden in the bunch, and each is a power to use at once. `/help` lists them."),
            Ruleset("party"),
            party=True,
            fixed=("enable_peel",),
            why_fixed=lambda option: tr(
                "`{option}` makes no sense in Party: its powers come from the bunch.", option=option
            ),
        ),
    )
}


def ruleset(variant: str = "standard", **options: Any) -> Ruleset:
    """A variant with house rules, or a Refusal if they cannot be played. An option of None is the variant's own."""
    if variant not in VARIANTS:
        raise Refusal(tr("There is no such variant. Choose from {variants}.", variants=joined(", ", VARIANTS)))
    preset = VARIANTS[variant]
    rules = replace(preset.rules, **{name: value for name, value in options.items() if value is not None})
    for name, value in rules.house_rules().items():
        if name in preset.fixed:
            raise Refusal(preset.why_fixed(name))
        if (limits := RANGES.get(name)) and not limits.least <= value <= limits.most:
            raise Refusal(
                tr("`{option}` must be from {least} to {most}.", option=name, least=limits.least, most=limits.most)
            )
    if rules.dump_limit is not None and not rules.enable_dump:
        raise Refusal(tr("`dump_limit` makes no sense with dumping off."))
    check_deal(rules, preset.least_seats, rules.min_word)
    return rules


def check_deal(rules: Ruleset, seats: int, min_word: int) -> None:
    """Raises Refusal if there are too few tiles to deal, or the deal is too small to make a word."""
    deal = rules.deal_for(seats)
    if deal * seats > rules.all_tiles:
        raise Refusal(
            plural(
                "Dealing {deal} to {count} seat takes {needed} tiles, and there are {tiles}.",
                "Dealing {deal} to {count} seats takes {needed} tiles, and there are {tiles}.",
                seats,
                deal=deal,
                needed=deal * seats,
                tiles=rules.all_tiles,
            )
        )
    if deal < min_word:
        raise Refusal(
            plural(
                "A deal of {count} tile is too few for words of {letters} letters or more.",
                "A deal of {count} tiles is too few for words of {letters} letters or more.",
                deal,
                letters=min_word,
            )
        )
