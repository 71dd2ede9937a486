"""The buttons that look back over a finished hand."""

from cogs.commands.base import GameCog, on_press
from cogs.delivery.boards import way_out_post
from cogs.delivery.buttons import Press
from cogs.delivery.interactions import Answer
from cogs.delivery.message import Post, Upload


class Review(GameCog):
    """Replay, and "How could I have gone out?"."""

    @on_press("replay")
    async def _replay(self, answer: Answer, press: Press) -> None:
        gif = await self.service.reviews.replay(await self.pressed_table(press), press.hand, answer.person)
        await answer.send(Post(upload=Upload("replay.gif", gif, "Every grid, growing from the Split to the end.")))

    @on_press("wayout")
    async def _way_out(self, answer: Answer, press: Press) -> None:
        board = await self.service.reviews.way_out(await self.pressed_table(press), press.hand, answer.person)
        await answer.send(way_out_post(board, await self.service.preferences.look_up(answer.person)))
