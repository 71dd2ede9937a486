"""A server's leaderboard as a post, which `/standings` and `/season end` both send, and its buttons."""

from typing import get_args

from cogs.commands.base import GameCog, on_press
from cogs.commands.paging import page_buttons
from cogs.delivery.buttons import GameButton, Press
from cogs.delivery.interactions import Answer
from cogs.delivery.message import Post, Upload
from cogs.service.game import GameService
from engine.club.leaderboards import Scope
from engine.club.seasons import By, Period, period_key
from engine.replies import Refusal
from render.leaderboards import leaderboard, podium_scene
from render.pictures.podium import podium_png


def named_order(measure: str) -> By:
    """The order that a button names. Older buttons name none."""
    return next((one for one in get_args(By) if one == measure), "wins")


async def leaderboard_post(
    service: GameService, answer: Answer, period: Period, variant: str, by: By, page: int = 0
) -> Post:
    """A season that has ended comes with its podium."""
    if not answer.in_server:
        raise Refusal("A leaderboard belongs to a server, so ask for it there.")
    found = await service.records.leaderboard(Scope(answer.guild, period, variant, by), page, answer.person)

    def press(period: Period, page: int, label: str) -> Press:
        return Press("leaderboard", value=f"{page},{period_key(period)},{variant},{label},{by}")

    items = page_buttons(page, found.pages, lambda to, label: press(period, to, label))
    if not period and (season := await service.seasons.under_way(answer.guild)):
        items.append(GameButton(press(season, 0, ""), "This season"))
    picture = None
    if scene := podium_scene(found):
        picture = Upload("podium.png", podium_png(scene), f"The podium, which the text repeats. {scene.verdict}.")
    return Post(page=leaderboard(found), upload=picture, items=items)


class LeaderboardButtons(GameCog):
    """Opens a leaderboard from a button, and turns its pages."""

    @on_press("leaderboard")
    async def _show(self, answer: Answer, press: Press) -> None:
        # A button with a label in its value turns a page, and one without sends a new post. Older ones end early.
        page, key, variant, label, measure = [*press.value.split(","), "", ""][:5]
        period = await self.service.seasons.by_key(answer.guild, key)
        post = await leaderboard_post(self.service, answer, period, variant, named_order(measure), int(page))
        await (answer.update(post) if label else answer.send(post))
