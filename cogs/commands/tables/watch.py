"""The Watch button on a table's card."""

from dataclasses import dataclass

from cogs.commands.base import TableCog, on_press
from cogs.delivery.transport.answer import Answer
from cogs.delivery.transport.buttons import Items, LinkButton, Press, button_for
from cogs.delivery.transport.post import Post, Upload
from cogs.service.clock import Clock
from cogs.service.tables.watching import Watching
from cogs.service.touch.links import Links
from engine.text import NOTHING, tr
from engine.views.public import table_view
from engine.views.watching import may_see_grids
from render.tables.cards import card


@dataclass
class Watch(TableCog):
    """Shows the race privately to whoever asks, with every grid if the table allows it and they are not in it."""

    clock: Clock
    watching: Watching
    links: Links

    @on_press("watch")
    async def _watch(self, answer: Answer, press: Press) -> None:
        await answer.send(await self._race(answer, press, new_link=True))

    @on_press("heat", r"\d+")
    async def _watch_heat(self, answer: Answer, press: Press) -> None:
        """From the menu on a tournament's card, whose options are its tables."""
        await answer.send(await self._race(answer, Press("watch", int(press.value))))

    @on_press("refresh")
    async def _refresh(self, answer: Answer, press: Press) -> None:
        await answer.update(await self._race(answer, press))

    async def _race(self, answer: Answer, press: Press, new_link: bool = False) -> Post:
        live = await self.pressed_table(press)
        view = table_view(live.table, self.clock.game())
        if view.phase != "playing":
            items = [button_for(view, "refresh", tr("Refresh"))] if view.phase in ("lobby", "between") else []
            return Post(tr("No hand is under way at that table."), items=items)
        grids = await self.watching.grids(live, answer.person)
        if grids or view.starts_in is not None:
            note = NOTHING
        elif view.rules.watch:
            note = tr("You were dealt into this hand, so you see no grid but your own.")
        else:
            note = tr("Grids stay private until the hand ends. A table opened with `watch:true` shows them.")
        picture = Upload("grids.png", grids, tr("Every grid as it now stands.")) if grids else None
        buttons: Items = [button_for(view, "refresh", tr("Refresh"))]
        if self.links.page_url and may_see_grids(live.table, answer.person):
            if new_link:
                url = await self.links.make(answer.person, watching=view.id)
                buttons.append(LinkButton(tr("Watch live"), url))
            else:  # a new link would end the page that they may have open
                buttons.append(button_for(view, "watch", tr("New link to watch live")))
        return Post(note, card(view, {}, self.clock.unix()), picture, buttons)
