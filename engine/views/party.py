"""A Party hand's powers, as the table and as one seat may know them. Only a seat's own news names its letters."""

from collections.abc import Sequence

from engine.actions.play.party import victims
from engine.board.grid import letters, runs
from engine.board.tiles import Tile
from engine.placement.naming import each_named
from engine.state import events
from engine.state.events import Stop, Used
from engine.state.hand import Hand
from engine.state.party import InForce, Party
from engine.state.powers import POWERS
from engine.state.table import Table
from engine.text import NOTHING, Text, arranged, in_words, listed, plural, sentences, tr
from engine.value import Value
from engine.views.scenes import Badge

_MOST_ANNOUNCED = 3
_FRESH = 30  # seconds for which a seat's board shows the last power that touched it


class Lasting(Value):
    """A power that is in force."""

    seat: int
    who: Text
    power: str
    stops: Stop
    seconds_left: float | None  # None for the rest of the hand
    unmasked: tuple[str, ...] = ()  # the words that it announces, which only `Censor.table` may read
    announced: tuple[str, ...] = ()  # the same, fit to be shown


class PartyView(Value):
    """What everyone knows of a Party hand's powers."""

    lasting: tuple[Lasting, ...] = ()
    story: tuple[Text, ...] = ()


class Aiming(Value):
    """A seat's party tile that waits for it to choose a victim."""

    drawn: int
    power: str
    seconds_left: float
    victims: tuple[int, ...]  # in the order of their seats, so that a button stays where it is


class OwnPowers(Value):
    """What only one seat knows, or needs to."""

    aiming: Aiming | None = None
    lasting: tuple[Lasting, ...] = ()  # those on this seat
    spared: frozenset[str] | None = None  # while two-letter words are banned, those that it may keep
    upsets: int = 0  # how many powers have spoiled its plans
    badges: tuple[Badge, ...] = ()

    def stops(self, what: Stop) -> bool:
        return any(one.stops == what for one in self.lasting)


NO_POWERS = OwnPowers()


def party_view(table: Table, hand: Hand, now: float) -> PartyView:
    names = [table.who(number) for number in range(len(hand.seats))]
    lasting = tuple(_lasting(hand, effect, names[effect.seat], now) for effect in hand.party.effects)
    return PartyView(lasting, story(hand.party, names))


def _lasting(hand: Hand, effect: InForce, who: Text, now: float) -> Lasting:
    words: list[str] = []
    if effect.stops == "secrets":
        grid = hand.seats[effect.seat].grid
        laid = {cell: order for order, cell in enumerate(grid)}
        new = [run for run in runs(letters(grid)) if run.word not in effect.words]
        words = [run.word for run in sorted(new, key=lambda run: max(laid[cell] for cell in run.cells))]
    left = None if effect.until is None else _left(effect.until, now)
    return Lasting(effect.seat, who, effect.power, effect.stops, left, tuple(words[-_MOST_ANNOUNCED:]))


def _left(until: float, now: float) -> float:
    """Rounded, or a float's error would be counted up to a whole second more than the power has."""
    return max(0.0, round(until - now, 3))


def own_powers(table: Table, hand: Hand, number: int, now: float) -> OwnPowers:
    party, aiming = hand.party, None
    drawn = next((one for one in party.drawn if one.seat == number), None)
    if drawn and not hand.claims:
        aiming = Aiming(drawn.number, drawn.power, _left(drawn.until, now), tuple(sorted(victims(hand, number))))
    lasting = tuple(_lasting(hand, one, table.who(number), now) for one in party.effects if one.seat == number)
    ban = party.stopping(number, "twos")
    fresh = [used.power for at, used in party.story if number in (used.seat, used.victim) and now - at < _FRESH]
    shown = dict.fromkeys([*([drawn.power] if drawn else fresh[-1:]), *(one.power for one in lasting)])
    badges = tuple(Badge(POWERS[power].picture, POWERS[power].name) for power in shown)
    return OwnPowers(aiming, lasting, ban.words if ban else None, len(party.upsets(number)), badges)


def pictured(power: str, text: Text) -> Text:
    return arranged("{picture} {text}", picture=POWERS[power].picture, text=text)


def story(party: Party, names: Sequence[Text]) -> tuple[Text, ...]:
    """A line for each power that has been used. `names` are the seats'."""
    return tuple(pictured(used.power, sentences(deed(used, names), _in_numbers(used))) for _, used in party.story)


def deed(used: Used, names: Sequence[Text]) -> Text:
    """Who used which power on whom."""
    player, power = names[used.seat], POWERS[used.power].name
    if used.victim is None:
        return tr("{player} drew {power}.", player=player, power=power)
    victim = names[used.victim]
    if used.blocked:
        return tr("{player} drew {power}, but {victim} has the shield.", player=player, power=power, victim=victim)
    return tr("{player} used {power} on {victim}.", player=player, power=power, victim=victim)


def _in_numbers(used: Used) -> Text:
    if used.taken or used.given:
        count = len(used.taken) + len(used.given)
        return plural("{count} tile changed hands.", "{count} tiles changed hands.", count)
    if used.fallen:
        return plural("{count} tile fell.", "{count} tiles fell.", len(used.fallen))
    return _if_nothing(used)


def _if_nothing(used: Used) -> Text:
    if used.victim is None and POWERS[used.power].needs_all:
        return tr("One alone does nothing.")
    did_nothing = used == Used(used.seat, used.power, used.victim) and used.victim is not None
    return tr("It found no tile to move.") if did_nothing else NOTHING


def power_news(table: Table, event: events.PowerEvent, seat: int) -> Text | None:
    """What a seat is told, beside the tile's picture. A power that waits for its victim is its drawer's secret."""
    power = POWERS[event.power]
    if isinstance(event, Used):
        told = _told(table, event, seat)
    elif event.seat != seat:
        return None
    elif isinstance(event, events.Drew):
        told = sentences(tr("You drew **{power}**!", power=power.name), power.rule)
    else:
        told = tr("{power} has worn off.", power=power.name)
    return told or None


def _told(table: Table, used: Used, seat: int) -> Text:
    power = POWERS[used.power]
    if seat == used.victim:
        player = table.who(used.seat)
        if used.blocked:
            return tr("{player} drew {power}, but your shield stopped it.", player=player, power=power.name)
        hit = tr("{player} used **{power}** on you!", player=player, power=power.name)
        return sentences(hit, _fell(used), _exchanged(used.taken, used.given), _binds(used), _if_nothing(used))
    if seat != used.seat:
        assert table.hand is not None
        names = [table.who(number) for number in range(len(table.hand.seats))]
        return sentences(deed(used, names), _if_nothing(used))
    if used.victim is None:
        return _if_nothing(used)  # its rule has said the rest
    victim = table.who(used.victim)
    if used.blocked:
        return tr("{victim} has the shield, so {power} did nothing.", victim=victim, power=power.name)
    hit = tr("You used {power} on {victim}.", power=power.name, victim=victim)
    return sentences(hit, _exchanged(used.given, used.taken) or _in_numbers(used))


def _fell(used: Used) -> Text:
    if used.destroys:
        return tr("Your whole grid is back on your rack, and Undo can't restore it.")
    if used.taken:
        return tr("It left a gap in your grid.") if used.fallen else NOTHING
    count = len(used.fallen)
    fell = plural("{count} tile fell back to your rack.", "{count} tiles fell back to your rack.", count)
    return fell if count else NOTHING


def _exchanged(lost: tuple[Tile, ...], got: tuple[Tile, ...]) -> Text:
    return sentences(
        tr("You lost {tiles}.", tiles=listed(each_named(sorted(lost)), len(lost))) if lost else None,
        tr("You got {tiles}.", tiles=listed(each_named(sorted(got)), len(got))) if got else None,
    )


def _binds(used: Used) -> Text:
    seconds = POWERS[used.power].seconds
    return binding(used.stops, in_words(seconds)) if used.stops and seconds else NOTHING


def binding(stops: Stop, time: Text) -> Text:
    """What a power that lasts for that `time` means to the seat that it is on."""
    match stops:
        case "moves":
            return tr("You can't move for {time}.", time=time)
        case "dumps":
            return tr("You can't dump for {time}.", time=time)
        case "twos":
            return tr("You can't make new two-letter words for {time}.", time=time)
        case "secrets":
            return tr("Everyone is told your new words for {time}.", time=time)
        case "powers":
            return tr("No rival can use a power on you.")


def announcement(lasting: Lasting) -> Text:
    """The words that a power has the table hear, if there are any."""
    if not lasting.announced:
        return NOTHING
    return pictured(
        lasting.power, tr("{player} has laid {words}.", player=lasting.who, words=listed(lasting.announced))
    )
