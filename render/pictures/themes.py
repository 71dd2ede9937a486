"""The colours of each theme, and the palette that its pictures are saved with.

A picture can show only the colours in its palette. Smooth edges need shades between the two colours that meet, so
`palette` lists the pairs that do meet and adds a few blends of each. Keeping those few keeps the files small.

A colour that is used to fill a box must be in the palette exactly. Any other is shown as the nearest that is.
"""

from typing import NamedTuple

from engine.value import Value

Colour = tuple[int, int, int]


class Finish(NamedTuple):
    """The four colours of one kind of tile: its face, its side, the highlight on its edge and its letter."""

    face: Colour
    side: Colour
    shine: Colour
    ink: Colour


WHITE = (255, 255, 255)
INK = (38, 32, 26)
IVORY = Finish((246, 238, 216), (196, 180, 142), WHITE, INK)
BANANA = Finish((255, 213, 61), (200, 148, 22), (255, 240, 166), INK)
RED = Finish((190, 38, 42), (122, 22, 30), (232, 104, 98), WHITE)
BLUE = Finish((130, 188, 240), (66, 118, 176), (206, 230, 252), INK)


# Compared by identity, which makes a theme a cheap cache key.
class Theme(Value, eq=False):
    """The colours of everything in a picture but the tiles, which are the same in every theme."""

    table: Colour  # the background
    mat: Colour  # under the grid
    line: Colour
    fifth_line: Colour
    tray: Colour  # under the rack
    shadow: Colour
    text: Colour
    faint: Colour  # row and column labels
    accent: Colour  # the labels of the last move


DARK = Theme(
    table=(25, 35, 38),
    mat=(36, 52, 55),
    line=(51, 71, 74),
    fifth_line=(80, 107, 109),
    tray=(52, 43, 36),
    shadow=(16, 22, 24),
    text=(226, 232, 226),
    faint=(156, 176, 174),
    accent=BANANA.face,
)
LIGHT = Theme(
    table=(243, 246, 240),
    mat=(170, 198, 187),
    line=(152, 182, 171),
    fifth_line=(112, 146, 135),
    tray=(208, 178, 132),
    shadow=(104, 108, 92),
    text=INK,
    faint=(70, 92, 86),
    accent=(134, 84, 0),
)
THEMES = {"dark": DARK, "light": LIGHT}


def palette(theme: Theme) -> list[Colour]:
    """Every flat colour, and a few steps between those that meet, for smooth edges."""
    # Two colours, and how many blends to add between them.
    edges = [
        (theme.table, theme.faint, 3),
        (theme.table, theme.text, 3),
        (theme.table, theme.accent, 3),
        (theme.tray, theme.text, 3),
        (theme.mat, theme.shadow, 0),
        (theme.line, theme.fifth_line, 0),
        (theme.mat, IVORY.side, 2),
        (theme.mat, RED.face, 1),
        (theme.mat, BLUE.side, 1),
    ]
    for finish in (IVORY, BANANA, RED, BLUE):
        edges += [(finish.face, finish.ink, 3), (finish.side, finish.shine, 0)]
    return list(dict.fromkeys(blend(a, b, i / (steps + 1)) for a, b, steps in edges for i in range(steps + 2)))


def blend(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(start + (end - start) * share) for start, end in zip(a, b, strict=True))
    return red, green, blue
