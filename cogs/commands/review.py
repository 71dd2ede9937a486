"""Looking a hand over in a worker: a hint, how a player could have gone out, and the replay."""

from cogs.commands.base import GameCog
from cogs.delivery.boards import showing_board
from cogs.delivery.buttons import Press
from cogs.delivery.cards import seat_names
from cogs.delivery.interactions import Answer
from cogs.delivery.message import Post, Upload
from cogs.service import jobs
from cogs.service.flood_limit import HEAVY
from cogs.service.game import Hub
from cogs.service.tables import LiveTable
from engine.board.tiles import showing
from engine.daily import is_private
from engine.phrases import listed
from engine.replies import Refusal
from engine.state.events import Stamped
from engine.state.fold import fold
from engine.state.hand import Hand
from engine.state.series import Result
from engine.views.seat import seat_view


class Review(GameCog):
    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        hub.presses |= {"replay": self._replay, "wayout": self._way_out}

    async def _replay(self, answer: Answer, press: Press) -> None:
        live = await self.pressed_table(press)
        result, history, _ = await _finished(self.hub, live, press.hand, answer.person)
        await answer.defer()
        gif = await self.hub.labourer.run(jobs.replay, history, seat_names(live.table, result))
        await answer.send(Post(upload=Upload("replay.gif", gif, "Every grid, growing from the Split to the end.")))

    async def _way_out(self, answer: Answer, press: Press) -> None:
        await answer.send(await way_out(self.hub, await self.pressed_table(press), press.hand, answer.person))


async def hint(hub: Hub, live: LiveTable, person: int) -> str:
    await hub.gate.admit(person, HEAVY / 2)
    words = await hub.tables.words(live)
    view = seat_view(live.table, person, words, hub.clock.game())
    return await hub.thinker.run(jobs.hint, view, words.words) if view else "That hand is over."


async def way_out(hub: Hub, live: LiveTable, number: int, person: int) -> Post:
    result, _, hand = await _finished(hub, live, number, person)
    line = next((line for line in result.lines if line.person == person), None)
    if line is None:
        raise Refusal("You were not in that hand.")
    if line.won and result.how == "bananas":
        raise Refusal("You did go out!")
    words = await hub.lists.by_digest(hand.words)
    board = await hub.thinker.run(jobs.way_out, hand.seats[line.seat], words.words)
    if board.rack:
        text = f"I found no way to use them all in everyday words. This leaves {listed(showing(board.rack))}."
    else:
        text = "💡 One way out, with the changes marked." if board.last else "Your grid was ready as it stood."
    return showing_board(board, await hub.store.people.get(person), text)


async def _finished(hub: Hub, live: LiveTable, number: int, person: int) -> tuple[Result, list[Stamped], Hand]:
    result = next((result for result in live.table.results if result.number == number), None)
    if result is None or result.recorded_by is not None:
        raise Refusal("That hand was not played to its end here.")
    if is_private(result.rules, hub.clock.today()):
        raise Refusal("A daily's solutions and replays stay private until its day is over, at midnight UTC.")
    await hub.gate.admit(person, HEAVY)
    try:
        history = await hub.store.tables.history(live.table.id, number)
        if (hand := fold(history)).ending:
            return result, history, hand
    except (ValueError, LookupError):
        pass
    raise Refusal("The moves of that hand cannot be read.")
