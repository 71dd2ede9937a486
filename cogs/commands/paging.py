"""The buttons that turn the pages of a long list."""

from collections.abc import Callable

from cogs.delivery.transport.buttons import GameButton, Press
from engine.text import Text, in_sense

PREVIOUS, NEXT = in_sense("page", "Previous"), in_sense("page", "Next")


def page_buttons(
    page: int, pages: int, press: Callable[[int, str], Press], back: Text = PREVIOUS, forward: Text = NEXT
) -> list[GameButton]:
    """None for a list of one page.

    `press` is given the page to go to and the way, "back" or "on". It must put the way in its value, as Discord refuses
    two buttons with one id.
    """
    if page == 0 and pages <= 1:
        return []
    return [
        GameButton(press(max(0, min(page, pages) - 1), "back"), back, enabled=page > 0),
        GameButton(press(page + 1, "on"), forward, enabled=page + 1 < pages),
    ]
