from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops, ImageSequence

from engine.board.grid import Cell, from_rows
from engine.value import replace
from engine.views.scenes import Frame, Reveal
from render.pictures import replay, replay_gif
from render.pictures.themes import BANANA, IVORY, Colour
from tests.support.alphabets import ENGLISH_TILES

TWO_MIB = 2 * 1024 * 1024
CAT = from_rows(["CAT"])
TOP = from_rows(["CAT", "..O", "..P"])


def frame(seconds: float, first: dict[Cell, str] = CAT, won: bool = False, peeled: tuple[int, ...] = ()) -> Frame:
    return Frame(seconds, (Reveal(0, "Sam", first, won=won), Reveal(1, "山田", CAT)), 50, peeled)


def pictures(gif: bytes) -> list[Image.Image]:
    return [each.convert("RGB") for each in ImageSequence.Iterator(Image.open(BytesIO(gif)))]


def panels(picture: Image.Image) -> tuple[Image.Image, Image.Image]:
    """The left and right halves, below the banner."""
    width, height = picture.size
    return picture.crop((0, width // 14, width // 2, height)), picture.crop((width // 2, width // 14, width, height))


def amount(picture: Image.Image, colour: Colour) -> int:
    return {each: count for count, each in picture.getcolors()}.get(colour, 0)


def churning(seats: int, tiles: int, span: int, count: int) -> list[Frame]:
    """Every grid rebuilt in every frame, which is the worst case for a GIF."""
    rng = Random(1)
    cells = [(x, y) for x in range(span) for y in range(span)]

    def seat(number: int) -> Reveal:
        grid = {cell: rng.choice(ENGLISH_TILES.letters) for cell in rng.sample(cells, tiles)}
        return Reveal(number, f"Player {number}", grid, rng.randrange(9), won=number == 0)

    return [Frame(5 * i, tuple(map(seat, range(seats))), count - i, (i % seats,)) for i in range(count)]


def test_it_loops_and_holds_the_last_frame() -> None:
    gif = Image.open(BytesIO(replay_gif([frame(0, {}), frame(5), frame(9, TOP, won=True)])))
    assert (gif.format, gif.info["loop"]) == ("GIF", 0)
    *running, last = (each.info["duration"] for each in ImageSequence.Iterator(gif))
    assert len(running) == 2
    assert last >= 3000 > max(running)


def test_the_same_frames_give_the_same_bytes() -> None:
    assert replay_gif([frame(0), frame(5, TOP)]) == replay_gif([frame(0), frame(5, TOP)])


def test_a_tile_stays_where_it_is_as_the_grid_grows() -> None:
    before, after = (panels(each) for each in pictures(replay_gif([frame(0), frame(5, TOP)])))
    _, top, _, _ = ImageChops.difference(before[0], after[0]).getbbox()
    above = (0, 0, before[0].width, top)
    assert amount(after[0].crop(above), IVORY.face) == amount(before[0], IVORY.face) > 0
    assert before[1].tobytes() == after[1].tobytes()


def test_a_lifted_tile_leaves_no_trace() -> None:
    first, _, last = pictures(replay_gif([frame(0), frame(5, TOP), frame(9)]))
    assert panels(first)[0].tobytes() == panels(last)[0].tobytes()


def test_a_word_put_far_away_does_not_shrink_the_replay() -> None:
    near, far = (replay_gif([frame(0), frame(5, from_rows(["CAT"], (12, row)))]) for row in (24, 900))
    assert far == near


def test_a_peel_is_marked_on_the_seat_that_made_it_and_only_then() -> None:
    shown = pictures(replay_gif([frame(0), frame(5, peeled=(1,)), frame(9)]))
    marks = [[amount(panel, BANANA.face) > 0 for panel in panels(each)] for each in shown]
    assert marks == [[False, False], [False, True], [False, False]]


def test_the_winner_is_not_given_away_before_the_end() -> None:
    shown = pictures(replay_gif([frame(0, won=True), frame(5, won=True)]))
    assert [amount(panels(each)[0], BANANA.face) > 0 for each in shown] == [False, True]


def test_the_time_and_the_bunch_are_shown() -> None:
    frames = [frame(0), frame(3700), replace(frame(0), bunch=49)]
    assert len({replay_gif([each]) for each in frames}) == 3


def test_a_hand_with_no_tiles_placed_has_a_replay() -> None:
    assert len(pictures(replay_gif([Frame(0, (Reveal(0, "", {}),), 0)]))) == 1


def test_no_frames_is_refused() -> None:
    with pytest.raises(ValueError, match="at least one frame"):
        replay_gif([])


def test_too_many_frames_are_thinned_without_losing_a_peel() -> None:
    frames = [frame(i, peeled=(1,) if i == 1 else ()) for i in range(300)]
    gif = Image.open(BytesIO(replay_gif(frames)))
    assert gif.n_frames == 120
    gif.seek(1)
    assert amount(panels(gif.convert("RGB"))[1], BANANA.face)


@pytest.mark.parametrize(("seats", "tiles", "span"), [(2, 144, 16), (16, 18, 6)])
def test_grids_rebuilt_in_every_frame_still_fit(seats: int, tiles: int, span: int) -> None:
    frames = churning(seats, tiles, span, 120)
    gif = replay_gif(frames)
    shown = Image.open(BytesIO(gif))
    assert len(gif) <= TWO_MIB
    assert 20 <= shown.n_frames <= 120
    shown.seek(shown.n_frames - 1)
    assert amount(panels(shown.convert("RGB"))[0], BANANA.face) > 3000


def test_when_dropping_frames_is_not_enough_it_shrinks(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(replay, "MAX_BYTES", 60_000)
    gif = replay_gif(churning(2, 144, 16, 10))
    assert len(gif) <= 60_000
    assert pictures(gif)[-1].width < 960
