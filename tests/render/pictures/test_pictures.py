import zlib
from collections import Counter
from io import BytesIO
from itertools import combinations, product

import pytest
from PIL import Image, ImageChops, ImageStat

from engine.board.grid import Cell, Run, column_name, from_rows
from engine.board.tiles import turned
from engine.value import replace
from engine.views.scenes import MASK, Board, Reveal
from render.pictures import board_png, grids_png, warm_up
from render.pictures.board import draw_board
from render.pictures.canvas import Canvas
from render.pictures.sprites import Label, Sprite, StartArrow, TileSprite
from render.pictures.themes import BANANA, DARK, IVORY, LIGHT, RED, Colour, Theme
from tests.support.alphabets import ENGLISH_TILES, tile_set

CAT = from_rows(["CAT", "..O", "..P"])
THEMES = pytest.mark.parametrize("theme", ["dark", "light"])


def opened(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png)).convert("RGB")


def on_a_phone(png: bytes) -> Image.Image:
    image = opened(png)
    return image.resize((360, round(image.height * 360 / image.width)), Image.Resampling.LANCZOS)


def amount(png: bytes, colour: Colour) -> int:
    return {each: count for count, each in opened(png).getcolors()}.get(colour, 0)


def block(columns: int, rows: int, corner: Cell = (3, 3)) -> dict[Cell, str]:
    """Two opposite corners and a top row."""
    x, y = corner
    return {(x + i, y): ENGLISH_TILES.letters[i % 26] for i in range(columns)} | {(x + columns - 1, y + rows - 1): "Z"}


class Watched(Canvas):
    """A real canvas that also notes what was put where, and that all of it is inside the picture."""

    def __init__(self, width: int, height: int, theme: Theme, locale: str) -> None:
        super().__init__(width, height, theme, locale)
        self.stamps: list[tuple[Sprite, int, int]] = []

    def stamp(self, sprite: Sprite, x: int, y: int) -> None:
        super().stamp(sprite, x, y)
        self.stamps.append((sprite, x, y))
        if isinstance(sprite, TileSprite):
            assert 0 <= x <= self.image.width - sprite.size
            assert 0 <= y <= self.image.height - sprite.size

    def tiles(self, ground: Colour) -> list[tuple[TileSprite, int, int]]:
        return [(s, x, y) for s, x, y in self.stamps if isinstance(s, TileSprite) and s.ground == ground]

    def texts(self, ground: Colour) -> list[tuple[Label, int, int]]:
        return [(s, x, y) for s, x, y in self.stamps if isinstance(s, Label) and s.ground == ground]

    def name_at(self, x: int, y: int) -> str:
        """Reads the labels in line with a point, as a player would."""
        labels = self.texts(DARK.table)
        (column,) = {s.text for s, left, _ in labels if s.text.isalpha() and left <= x < left + s.width}
        (row,) = {s.text for s, _, top in labels if not s.text.isalpha() and top <= y < top + s.height}
        return column + row


def watched(board: Board) -> Watched:
    canvas = draw_board(board, DARK, canvas_type=Watched)
    assert isinstance(canvas, Watched)
    return canvas


@pytest.mark.parametrize(("name", "theme"), [("dark", DARK), ("light", LIGHT)])
def test_each_file_is_a_sound_palette_png_of_its_own_board_though_bands_are_kept(name: str, theme: Theme) -> None:
    board, top = Board(CAT, tuple("AEQ")), frozenset([min(CAT)])
    changes = [
        *({mark: top} for mark in ("last", "islands", "wilds")),
        *({"grid": grid} for grid in ({}, from_rows(["COT", "..O", "..P"]), block(20, 20), block(30, 30))),
        *({"bad": (Run("CAT", min(CAT), True),)}, {"new": ("Q",)}, {"rack": tuple("AEX")}, {"rack": ()}),
    ]
    for each in (board, *(replace(board, **change) for change in changes)):
        png, drawn = board_png(each, name), draw_board(each, theme).image
        Image.open(BytesIO(png)).verify()
        saved = Image.open(BytesIO(png))
        assert (saved.format, saved.mode) == ("PNG", "P")
        assert saved.convert("RGB").tobytes() == drawn.convert("RGB").tobytes()
        # Pillow stops reading before the checksum, which a browser may not.
        assert len(zlib.decompress(png.partition(b"IDAT")[2])) == (saved.width + 1) * saved.height


def test_the_same_board_gives_the_same_bytes_whatever_came_before() -> None:
    first = board_png(Board(CAT, tuple("AEQ")))
    list(warm_up(ENGLISH_TILES.letters))
    board_png(Board(block(30, 30), tile_set(60)), "light")
    assert board_png(Board(dict(reversed(CAT.items())), tuple("AEQ"))) == first


def test_the_light_theme_is_light_and_the_default_is_dark() -> None:
    dark, light = (
        ImageStat.Stat(opened(png).convert("L")).mean[0]
        for png in (board_png(Board(CAT)), board_png(Board(CAT), "light"))
    )
    assert dark < 80
    assert light > 170


def test_an_unknown_theme_is_refused() -> None:
    with pytest.raises(ValueError, match="dark, light"):
        board_png(Board(CAT), "sepia")


@pytest.mark.parametrize(
    "grid",
    [CAT, block(3, 3, (0, 0)), block(20, 20), block(9, 9, (22, 990)), block(80, 80, (0, 0)), block(1, 80, (700, 40))],
)
def test_the_labels_in_line_with_a_tile_name_its_cell(grid: dict[Cell, str]) -> None:
    canvas = watched(Board(grid))
    seen = {
        canvas.name_at(x + tile.size // 2, y + tile.size // 2): tile.letter for tile, x, y in canvas.tiles(DARK.mat)
    }
    assert seen == {f"{column_name(x)}{y + 1}": letter for (x, y), letter in grid.items()}


def test_labels_stop_at_a1_and_at_row_999() -> None:
    labels = {text.text for text, _, _ in watched(Board({(0, 0): "A"})).texts(DARK.table)}
    assert {"A", "1"} <= labels <= {*ENGLISH_TILES.letters, *map(str, range(1, 30))}
    labels = {text.text for text, _, _ in watched(Board({(0, 998): "A"})).texts(DARK.table)}
    assert "999" in labels
    assert "1000" not in labels


@pytest.mark.parametrize(("columns", "rows"), [(14, 8), (17, 10), (20, 20), (21, 5), (45, 45)])
def test_there_is_a_margin_on_every_side(columns: int, rows: int) -> None:
    labels = {text.text for text, _, _ in watched(Board(block(columns, rows))).texts(DARK.table)}
    assert {"C", "3", column_name(3 + columns), str(4 + rows)} <= labels


def test_a_large_grid_has_cell_names_on_the_mat() -> None:
    assert {"AD", "30"} <= {text.text for text, _, _ in watched(Board(block(60, 60))).texts(DARK.mat)}


def test_an_empty_board_points_at_m20() -> None:
    canvas = watched(Board({}))
    assert [canvas.name_at(x + 9, y + 9) for sprite, x, y in canvas.stamps if isinstance(sprite, StartArrow)] == ["M20"]


def test_the_size_stays_put_early_in_a_hand() -> None:
    grids = [{}, CAT, block(8, 6), block(14, 9)]
    boards = [Board(grid, tile_set(144)[:: 144 // rack][:rack]) for grid in grids for rack in (1, 9, 21)]
    ((width, height),) = {opened(board_png(board)).size for board in boards}
    assert width > height


@THEMES
def test_letters_of_a_20_by_20_grid_are_large_and_unlike_on_a_phone(theme: str) -> None:
    grid = block(20, 20) | {(3 + i, 9): letter for i, letter in enumerate(ENGLISH_TILES.letters[20:])}
    phone = on_a_phone(board_png(Board(grid), theme)).convert("L")
    canvas = watched(Board(grid))
    scale = 360 / canvas.image.width
    faces = {}
    for tile, x, y in canvas.tiles(DARK.mat):
        left, top = round(x * scale), round(y * scale)
        faces[tile.letter] = phone.crop((left + 2, top + 1, left + 13, top + 12))
    assert set(faces) == set(ENGLISH_TILES.letters)
    for face in faces.values():
        _, top, _, bottom = face.point(lambda level: 255 * (level < 140)).getbbox()
        assert bottom - top >= 7
    for one, other in combinations(faces.values(), 2):
        assert ImageChops.difference(one, other).getextrema()[1] > 90


@THEMES
def test_every_mix_of_marks_looks_different_without_colour(theme: str) -> None:
    cells = frozenset(from_rows(["CAT"]))
    word = Run("CAT", min(cells), True)
    _, x, y = watched(Board(CAT)).tiles(DARK.mat)[0]
    greys = [
        opened(board_png(Board(CAT, last=last, bad=bad, islands=islands), theme))
        .convert("L")
        .crop((x, y, x + 43, y + 43))
        for last, bad, islands in product((frozenset(), cells), ((), (word,)), (frozenset(), cells))
    ]
    for one, other in combinations(greys, 2):
        assert sum(ImageChops.difference(one, other).histogram()[20:]) > 100


def test_only_the_tiles_of_the_bad_word_are_marked() -> None:
    canvas = watched(Board(CAT, bad=(Run("TOP", (14, 19), False),)))
    assert {tile.letter for tile, _, _ in canvas.tiles(DARK.mat) if tile.bad} == set("TOP")


def test_a_cube_on_the_grid_shows_only_its_face() -> None:
    assert board_png(Board({(12, 19): "QAEDRT"})) == board_png(Board({(12, 19): "Q"}))


def test_the_rack_has_vowels_apart_and_keeps_the_order_of_each_group() -> None:
    tiles = watched(Board(CAT, tuple("ZUBAKE"), vowels="AEIOU")).tiles(DARK.tray)
    assert "".join(tile.letter for tile, _, _ in sorted(tiles, key=lambda each: each[1])) == "UAEZBK"
    assert tiles[3][1] - tiles[2][1] > 1.5 * (tiles[2][1] - tiles[1][1])


def test_only_as_many_tiles_are_marked_new_as_were_drawn() -> None:
    tiles = watched(Board(CAT, tuple("EEEK"), new=tuple("EX"), vowels="AEIOU")).tiles(DARK.tray)
    assert [tile.letter for tile, _, _ in tiles if tile.new] == ["E"]
    assert amount(board_png(Board(CAT, ("E",), new=("E",))), BANANA.face) > amount(
        board_png(Board(CAT, ("E",))), BANANA.face
    )


@pytest.mark.parametrize("size", [0, 1, 16, 17, 46, 47, 144, 288])
@pytest.mark.parametrize("grid", [CAT, block(80, 10)])
def test_a_rack_of_any_size_shows_every_tile_whole(size: int, grid: dict[Cell, str]) -> None:
    tiles = watched(Board(grid, tile_set(size))).tiles(DARK.tray)
    assert Counter(tile.letter for tile, _, _ in tiles) == Counter(tile_set(size))
    for (tile, x, y), (_, other_x, other_y) in combinations(tiles, 2):
        assert max(abs(x - other_x), abs(y - other_y)) >= tile.size


def test_a_rack_cube_shows_its_face_and_the_other_five() -> None:
    cubes = tuple(turned(cube, cube[i % 6]) for i, cube in enumerate(ENGLISH_TILES.cubes[:12]))
    canvas = watched(Board({}, cubes))
    assert Counter(tile.letter for tile, _, _ in canvas.tiles(DARK.tray)) == Counter(cube[0] for cube in cubes)
    others = canvas.texts(DARK.tray)
    assert Counter(text.text for text, _, _ in others) == Counter("".join(cube[1:] for cube in cubes))
    assert all(x + text.width <= canvas.image.width for text, x, _ in others)


SAM = Reveal(0, "Sam", CAT)


@pytest.mark.parametrize("seats", [1, 2, 3, 4, 5, 8, 13, 16])
def test_the_closing_picture_shows_every_seat_and_is_never_a_strip(seats: int) -> None:
    table = [Reveal(seat, "@everyone **" * 11, block(12, 12), rack_size=seat) for seat in range(seats)]
    png = grids_png(table)
    width, height = opened(png).size
    assert 0.3 < height / width <= 1.4
    assert grids_png(table) == png
    assert grids_png([*table[:-1], replace(table[-1], grid=block(12, 12) | {(3, 3): "Q"})]) != png


def test_each_fact_about_a_seat_changes_its_panel_even_without_colour() -> None:
    seats = [
        SAM,
        replace(SAM, place=2),
        replace(SAM, name="Zoë Дима"),
        replace(SAM, name=""),
        replace(SAM, won=True),
        replace(SAM, out="rotten"),
        replace(SAM, out="left"),
        replace(SAM, rack_size=3),
        replace(SAM, rack_size=144),
        replace(SAM, bad=frozenset(CAT)),
        replace(SAM, grid=dict.fromkeys(CAT, MASK)),
        replace(SAM, grid={}),
    ]
    assert len({opened(grids_png([seat])).convert("L").tobytes() for seat in seats}) == len(seats)


@pytest.mark.parametrize("name", ["山田", "🍌", "שרה", "Sam 山田", "\ud83c", " \n"])
def test_a_seat_whose_name_the_font_cannot_draw_has_a_letter(name: str) -> None:
    assert grids_png([replace(SAM, name=name)]) == grids_png([replace(SAM, name="Seat A")])


@pytest.mark.parametrize("name", ["Sam 🍌", "Sam\0", "\u202eSam", "𝓢𝓪𝓶", "Ｓａｍ"])
def test_a_name_is_drawn_without_its_ornaments(name: str) -> None:
    assert grids_png([replace(SAM, name=name)]) == grids_png([SAM])


def test_a_seats_number_is_not_drawn_as_it_would_read_as_a_place() -> None:
    assert grids_png([replace(SAM, seat=1)]) == grids_png([SAM])


def test_a_name_is_drawn_on_one_line_with_its_accents_joined() -> None:
    assert grids_png([replace(SAM, name="Zoe\u0308\nB")]) == grids_png([replace(SAM, name="Zoë B")])


def test_a_long_name_stays_in_its_own_heading_and_clear_of_the_rack() -> None:
    short, long = (
        opened(grids_png([Reveal(0, name, CAT, 3), *(Reveal(seat, "", CAT) for seat in (1, 2, 3))]))
        for name in ("", "W" * 140)
    )
    _, _, right, bottom = ImageChops.difference(short, long).getbbox()
    assert right < 0.4 * long.width
    assert bottom < 80


def test_two_computers_of_one_level_are_told_apart_in_narrow_panels() -> None:
    one, other = ([Reveal(seat, f"Medium computer {letter}", CAT, 3) for seat in range(16)] for letter in "BC")
    assert grids_png(one) != grids_png(other)


def test_one_sprawling_grid_does_not_shrink_the_others() -> None:
    seats = [Reveal(seat, "", block(10, 10)) for seat in range(3)]
    shares = []
    for fourth in (block(10, 10), block(80, 80)):
        png = grids_png([*seats, Reveal(3, "", fourth, bad=frozenset(fourth))])
        assert amount(png, RED.face)
        shares.append(amount(png, IVORY.face) / opened(png).width ** 2)
    assert shares[1] > 0.8 * shares[0]


def test_no_seats_is_refused() -> None:
    with pytest.raises(ValueError, match="at least one seat"):
        grids_png([])
