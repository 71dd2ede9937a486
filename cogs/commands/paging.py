"""The buttons that turn the pages of a long list."""

from collections.abc import Callable

from cogs.delivery.transport.buttons import GameButton, Press


def page_buttons(
    page: int, pages: int, press: Callable[[int, str], Press], back: str = "Previous", forward: str = "Next"
) -> list[GameButton]:
    """None for a list of one page.

    `press` is given the page to go to and the button's label. It must put the label in its value, as Discord refuses
    two buttons with one id.
    """
    if page == 0 and pages <= 1:
        return []
    turns = ((back, max(0, min(page, pages) - 1), page > 0), (forward, page + 1, page + 1 < pages))
    return [GameButton(press(to, label), label, enabled=can) for label, to, can in turns]
