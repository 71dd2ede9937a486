"""A recorded hand's post and its buttons: Confirm, Dispute and Take back."""

from dataclasses import dataclass

from discord import ButtonStyle

from cogs.commands.base import TableCog, on_press, pings
from cogs.commands.club.amending import announce, ask_first
from cogs.commands.options import MOST_CHOICES
from cogs.delivery.transport.answer import Answer
from cogs.delivery.transport.buttons import GameButton, GameMenu, Items, Press
from cogs.delivery.transport.post import Post
from cogs.delivery.transport.sender import Sender
from cogs.service.clock import Clock
from cogs.service.club.corrections import Corrections, WouldAmend
from cogs.service.club.ratings import Ratings
from cogs.service.tables.index import LiveTable
from data.records.hands import HandStore
from engine.actions.records.confirming import recorded_hand
from engine.commands import Confirm, Dispute, SecondWord, TakeBack
from engine.replies import Refusal
from engine.state.series import Result
from engine.state.stats import PastHand
from engine.text import NOTHING, Text, in_lines, plural, tr
from engine.value import replace
from engine.views.public import table_view
from render.records import hands
from render.records.standings import result_page

_AMEND = "amend"


def _buttons(table: int, result: Result) -> Items:
    def button(action: str, label: Text, style: ButtonStyle = ButtonStyle.secondary) -> GameButton:
        return GameButton(Press(action, table, result.number), label, style)

    confirm = [button("confirm", tr("Confirm"), ButtonStyle.success)] if result.waiting else []
    dispute = [button("dispute", tr("Dispute"))] if result.status in ("agreed", "unconfirmed") else []
    return [*confirm, *dispute, button("takeback", tr("Take back"))]


def hand_menu(prompt: Text, found: list[PastHand]) -> GameMenu:
    """Each option opens a recorded hand's post."""
    return GameMenu(Press("recorded"), prompt, [(hands.choice(one), f"{one.table},{one.number}") for one in found])


@dataclass
class Confirming(TableCog):
    """Finds recorded hands, and takes a second word on them."""

    clock: Clock
    ratings: Ratings
    corrections: Corrections
    hands: HandStore
    sender: Sender

    @on_press("waiting")
    async def _list_waiting(self, answer: Answer, press: Press) -> None:
        found = await self.hands.waiting(answer.guild, answer.person, answer.moderator, MOST_CHOICES)
        if not found:
            raise Refusal(tr("No recorded hand is waiting now."))
        await answer.send(Post(hands.WAITING, items=[hand_menu(tr("Choose a hand"), found)]))

    @on_press("recorded", r"\d+,\d+")
    async def _open(self, answer: Answer, press: Press) -> None:
        table, number = map(int, press.value.split(","))
        await answer.send(await self.post(await self.pressed_table(Press("", table)), number))

    @on_press("confirm")
    async def _confirm(self, answer: Answer, press: Press) -> None:
        await self._say(answer, press, Confirm(answer.person, press.hand, answer.moderator))

    @on_press("dispute")
    async def _dispute(self, answer: Answer, press: Press) -> None:
        await self._say(answer, press, Dispute(answer.person, press.hand, answer.moderator))

    @on_press("takeback")
    async def _take_back(self, answer: Answer, press: Press) -> None:
        await self._say(answer, press, TakeBack(answer.person, press.hand, answer.moderator))

    @on_press("confirmall")
    async def _confirm_evening(self, answer: Answer, press: Press) -> None:
        live = await self.pressed_table(press)
        command = Confirm(answer.person, press.hand, answer.moderator)
        confirmed = await self.corrections.confirm_evening(live, command)
        await answer.update(await self.post(live, press.hand, hands.confirmed(confirmed, answer.name)))

    async def _say(self, answer: Answer, press: Press, command: SecondWord) -> None:
        live = await self.pressed_table(press)
        before = recorded_hand(live.table, press.hand)
        try:
            amendments = await self.corrections.second_word(live, command, amend=press.value == _AMEND)
        except WouldAmend as would:
            await ask_first(answer, would.amendments, replace(press, value=_AMEND))
            return
        if isinstance(command, TakeBack):
            post = Post(tr("Taken back by {name}. That hand no longer counts.", name=answer.name))
        else:
            status = recorded_hand(live.table, press.hand).status
            note = NOTHING if status == before.status else hands.who_said(status, answer.name)
            post = await self.post(live, press.hand, note)
        await answer.update(post)
        if isinstance(command, Dispute) and before.status != "disputed":  # an edit of an old post tells nobody
            look = GameButton(Press("recorded", value=f"{press.table},{press.hand}"), tr("See the hand"))
            await answer.send(
                Post(in_lines(pings(post.mentions), hands.disputes(answer.name)), items=[look], mentions=post.mentions),
                public=True,
            )
        await announce(self.sender, answer, amendments)

    async def post(self, live: LiveTable, number: int, note: Text = NOTHING) -> Post:
        """A recorded hand as it stands. It mentions those whom it names, so that none is named unawares."""
        view, result = table_view(live.table, self.clock.game()), recorded_hand(live.table, number)
        items = _buttons(view.id, result)
        evening = await self.hands.unconfirmed_that_evening(live.venue.guild, view.id, number)
        lines = [note]
        if any((one.table, one.number) != (view.id, number) for one in evening):
            label = (
                plural("Confirm all {count}", "Confirm all {count}", len(evening))
                if len(evening) > 1
                else tr("Confirm the earlier hand")
            )
            items = [*items, GameButton(Press("confirmall", view.id, number), label, ButtonStyle.success)]
            lines.append(hands.evening(evening))
        people = [line.person for line in result.lines if line.person > 0]
        page = result_page(view, result, await self.ratings.effect(live, result))
        return Post(in_lines(pings(people), *lines), page, items=items, mentions=people)
