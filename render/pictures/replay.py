"""The replay of a finished hand, as a GIF that Discord will always take."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from itertools import accumulate, pairwise

from PIL import Image

from engine.board.grid import Cell
from engine.text import duration, members, plural, tr
from engine.value import replace
from engine.views.scenes import Frame, Reveal
from render.locales.language import ENGLISH
from render.pictures.badges import Badges
from render.pictures.canvas import Canvas, palette_bytes
from render.pictures.lettering import shortened, text_width
from render.pictures.panels import Sheet, arrange, draw_panel, seat_label
from render.pictures.sprites import Label
from render.pictures.themes import BANANA, DARK

MAX_FRAMES = 120
MAX_BYTES = 2 * 1024 * 1024

_FEWEST_SMOOTH = 30  # rather than have fewer frames than this, the picture shrinks
_WIDTH = 960
_SOLITAIRE_WIDTH = 768
_NARROWEST = 480
_WIDEST_GAP = 4
_RUNNING_MS = 20_000
_DEED_MS = 1500  # long enough to read who used which party tile on whom
_LAST_MS = 5000


def replay_gif(frames: Sequence[Frame], locale: str = ENGLISH) -> bytes:
    """A looping GIF of at most MAX_FRAMES and MAX_BYTES that ends on the last frame. Slow: call it in a worker."""
    if not frames or not frames[-1].seats:
        raise ValueError("a replay needs at least one frame and one seat")
    width = _WIDTH if len(frames[-1].seats) > 1 else _SOLITAIRE_WIDTH
    frames = _with_gaps_narrowed(frames)
    count = min(len(frames), MAX_FRAMES)
    # This ends: each round has fewer frames or pixels, and one frame has fewer pixels than half the bytes allowed.
    while len(gif := _encode(_thinned(frames, count), width, locale)) > MAX_BYTES:
        fitting = max(1, int(count * 0.92 * MAX_BYTES / len(gif)))
        if fitting < _FEWEST_SMOOTH and width > _NARROWEST:
            count, width = min(count, _FEWEST_SMOOTH), max(_NARROWEST, width * 4 // 5)
        else:
            count = fitting
    return gif


def _cells_used(frames: Sequence[Frame]) -> dict[int, set[Cell]]:
    """For each seat, every cell that holds a tile in any frame."""
    used: dict[int, set[Cell]] = {}
    for frame in frames:
        for seat in frame.seats:
            used.setdefault(seat.seat, set()).update(seat.grid)
    return used


def _with_gaps_narrowed(frames: Sequence[Frame]) -> list[Frame]:
    """Narrows the wide gaps that a seat never built in, or one word put far away would shrink its whole replay."""
    used = _cells_used(frames)
    columns = {seat: _packed(x for x, _ in cells) for seat, cells in used.items()}
    rows = {seat: _packed(y for _, y in cells) for seat, cells in used.items()}

    def moved(seat: Reveal) -> Reveal:
        to = {(x, y): (columns[seat.seat][x], rows[seat.seat][y]) for x, y in seat.grid}
        grid = {to[cell]: tile for cell, tile in seat.grid.items()}
        bad, wilds = (frozenset(to[cell] for cell in to.keys() & cells) for cells in (seat.bad, seat.wilds))
        return replace(seat, grid=grid, bad=bad, wilds=wilds)

    return [replace(frame, seats=tuple(map(moved, frame.seats))) for frame in frames]


def _packed(lines: Iterable[int]) -> dict[int, int]:
    """New numbers for these rows or columns, from 0, with at most `_WIDEST_GAP` unused ones between two."""
    ordered = sorted(set(lines))
    steps = (min(after - before, _WIDEST_GAP + 1) for before, after in pairwise(ordered))
    return dict(zip(ordered, accumulate(steps, initial=0), strict=False))


def _thinned(frames: Sequence[Frame], count: int) -> list[Frame]:
    """`count` frames, evenly spread and ending on the last. Each takes on the news of those dropped before it."""
    last = len(frames) - 1
    kept = []
    start = 0
    for end in [i * last // (count - 1) for i in range(count - 1)] + [last]:
        peeled = dict.fromkeys(seat for frame in frames[start : end + 1] for seat in frame.peeled)
        deeds = tuple(deed for frame in frames[start : end + 1] for deed in frame.deeds)
        kept.append(replace(frames[end], peeled=tuple(peeled), deeds=deeds))
        start = end + 1
    return kept


def _encode(frames: Sequence[Frame], width: int, locale: str) -> bytes:
    # A panel frames every cell that its seat ever used, so it never pans or zooms.
    used = _cells_used(frames)
    order = [seat.seat for seat in frames[-1].seats]  # as they finished
    banners = 2 if any(frame.deeds for frame in frames) else 1
    sheet = arrange([used[seat] for seat in order], width, tallest=1.1, top=banners * (width // 14), stack=False)
    images = (_draw(frame, sheet, order, frames[-1], locale) for frame in frames)

    step = max(150, min(600, _RUNNING_MS // len(frames) // 10 * 10))
    durations = [_DEED_MS if frame.deeds else max(step, 350) if frame.peeled else step for frame in frames[:-1]]
    file = BytesIO()
    next(images).save(
        file,
        "GIF",
        save_all=True,
        append_images=images,
        duration=[*durations, _LAST_MS],
        loop=0,
        palette=palette_bytes(DARK),
        optimize=True,
    )
    return file.getvalue()


def _draw(frame: Frame, sheet: Sheet, order: Sequence[int], last: Frame, locale: str) -> Image.Image:
    canvas = Canvas(sheet.width, sheet.height, DARK, locale)
    for seat in frame.seats:
        shown = seat if frame is last else replace(seat, won=False, place=None)
        draw_panel(canvas, sheet.panels[order.index(seat.seat)], shown, seat.seat in frame.peeled and not shown.won)
    _draw_banner(canvas, sheet, frame, last)
    if frame.deeds:
        banner = sheet.width // 14
        Badges(frame.deeds, banner * 7 // 8).draw(canvas, banner + banner // 8)
    return canvas.image


def _draw_banner(canvas: Canvas, sheet: Sheet, frame: Frame, last: Frame) -> None:
    """The time, the latest call and the bunch, over a bar that fills as the hand goes on."""
    theme, width = canvas.theme, sheet.width
    edge, bar, size = width // 64, width // 192, width // 29
    height = width // 14 - bar

    clock, bunch = canvas.say(duration(int(frame.seconds))), canvas.say(tr("Bunch {tiles}", tiles=frame.bunch))
    canvas.stamp_one_off(Label(clock, text_width(clock, size), height, size, theme.text, theme.table), edge, 0)
    count = Label(bunch, text_width(bunch, size), height, size, theme.text, theme.table)
    canvas.stamp_one_off(count, width - edge - count.width, 0)

    winners = [seat for seat in frame.seats if seat.won and frame is last]
    peelers = [seat for seat in frame.seats if seat.seat in frame.peeled]
    if winners or peelers:

        def told(names: str) -> str:
            count = sum(len(members(seat.name)) for seat in winners or peelers)
            won = plural("{names} wins!", "{names} win!", count, names=names)
            return canvas.say(won if winners else plural("{names} peeled", "{names} peeled", count, names=names))

        names = ", ".join(seat_label(canvas, seat) for seat in winners or peelers)
        call = told(shortened(names, size, width * 11 // 20 - text_width(told(""), size)))
        text = Label(call, text_width(call, size) + 2, height, size, theme.accent, theme.table)
        canvas.stamp_one_off(text, (width - text.width) // 2, 0)

    done = min(1, frame.seconds / last.seconds) if last.seconds > 0 else 1
    canvas.fill((edge, height, width - edge, height + bar), theme.line)
    canvas.fill((edge, height, edge + round((width - 2 * edge) * done), height + bar), BANANA.face)
