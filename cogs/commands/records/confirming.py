"""A recorded hand's post and its buttons: Confirm, Dispute and Take back."""

from dataclasses import dataclass, replace

from discord import ButtonStyle

from cogs.commands.base import TableCog, on_press
from cogs.commands.club.amending import announce, ask_first
from cogs.commands.records.series_search import MOST_CHOICES
from cogs.delivery.transport.answer import Answer
from cogs.delivery.transport.buttons import GameButton, GameMenu, Items, Press
from cogs.delivery.transport.post import Post
from cogs.delivery.transport.sender import Sender
from cogs.service.clock import Clock
from cogs.service.club.corrections import Corrections, WouldAmend
from cogs.service.club.ratings import Ratings
from cogs.service.records.records import Records
from cogs.service.tables.tables import LiveTable
from engine.actions.records.confirming import recorded_hand
from engine.commands import Confirm, Dispute, SecondWord, TakeBack
from engine.replies import Refusal
from engine.state.series import Result
from engine.state.stats import PastHand
from engine.views.public import table_view
from render.records import hands
from render.records.standings import result_page
from render.text import plain

_AMEND = "amend"


def _buttons(table: int, result: Result) -> Items:
    def button(action: str, label: str, style: ButtonStyle = ButtonStyle.secondary) -> GameButton:
        return GameButton(Press(action, table, result.number), label, style)

    confirm = [button("confirm", "Confirm", ButtonStyle.success)] if result.waiting else []
    dispute = [button("dispute", "Dispute")] if result.status in ("agreed", "unconfirmed") else []
    return [*confirm, *dispute, button("takeback", "Take back")]


def hand_menu(prompt: str, found: list[PastHand]) -> GameMenu:
    """Each option opens a recorded hand's post."""
    return GameMenu(Press("recorded"), prompt, [(hands.choice(one), f"{one.table},{one.number}") for one in found])


@dataclass
class Confirming(TableCog):
    """Finds recorded hands, and takes a second word on them."""

    clock: Clock
    ratings: Ratings
    corrections: Corrections
    records: Records
    sender: Sender

    @on_press("waiting")
    async def _list_waiting(self, answer: Answer, press: Press) -> None:
        found = await self.records.waiting_hands(answer.guild, answer.person, answer.moderator, MOST_CHOICES)
        if not found:
            raise Refusal("No recorded hand is waiting now.")
        await answer.send(Post(hands.WAITING, items=[hand_menu("Choose a hand", found)]))

    @on_press("recorded")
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
            post = Post(f"Taken back by {plain(answer.name)}. That hand no longer counts.")
        else:
            status = recorded_hand(live.table, press.hand).status
            note = "" if status == before.status else hands.who_said(status, answer.name)
            post = await self.post(live, press.hand, note)
        await answer.update(post)
        if isinstance(command, Dispute) and before.status != "disputed":  # an edit of an old post tells nobody
            people = " ".join(f"<@{person}>" for person in post.mentions)
            look = GameButton(Press("recorded", value=f"{press.table},{press.hand}"), "See the hand")
            await answer.send(
                Post(f"{people}\n{hands.disputes(answer.name)}", items=[look], mentions=post.mentions), public=True
            )
        await announce(self.sender, answer, amendments)

    async def post(self, live: LiveTable, number: int, note: str = "") -> Post:
        """A recorded hand as it stands. It mentions those whom it names, so that none is named unawares."""
        view, result = table_view(live.table, self.clock.game()), recorded_hand(live.table, number)
        items = _buttons(view.id, result)
        evening = await self.records.unconfirmed_that_evening(live, number)
        lines = [note]
        if any((one.table, one.number) != (view.id, number) for one in evening):
            label = f"Confirm all {len(evening)}" if len(evening) > 1 else "Confirm the earlier hand"
            items = [*items, GameButton(Press("confirmall", view.id, number), label, ButtonStyle.success)]
            lines.append(hands.evening(evening))
        people = [line.person for line in result.lines if line.person > 0]
        content = "\n".join(filter(None, [" ".join(f"<@{person}>" for person in people), *lines]))
        page = result_page(view, result, await self.ratings.effect(live, result))
        return Post(content, page, items=items, mentions=people)
