"""A review's sheets, and a practice's board, as messages."""

from discord import ButtonStyle

from cogs.delivery.play.board_posts import showing_board
from cogs.delivery.transport.buttons import GameButton, Items, Press
from cogs.delivery.transport.post import Post, Upload
from cogs.service.play.coach import Opened
from cogs.service.play.practices import Practice
from data.people.people import Person
from engine.replies import Reply
from engine.review.steps import ReviewStep
from engine.text import Text, arranged, in_lines, tr
from engine.value import replace
from render.play.captions import practice_caption
from render.play.review import task
from render.text import Page


def step_button(label: Text, step: ReviewStep, style: ButtonStyle = ButtonStyle.secondary) -> GameButton:
    return GameButton(Press("review", step.table, step.hand, step.value), label, style)


async def sheet_post(opened: Opened, person: Person, locale: str) -> Post:
    sheet = opened.sheet
    text = in_lines(arranged("**{title}**", title=sheet.title), *sheet.lines)
    items = [
        step_button(label, step, ButtonStyle.secondary if index else ButtonStyle.primary)
        for index, (label, step) in enumerate(sheet.buttons)
    ]
    if sheet.board:
        return replace(showing_board(sheet.board, person, text, locale), items=items)
    in_words = Page(tr("The race"), opened.race)
    if person.text_board:
        return Post(text, in_words, items=items)
    picture = Upload("review.png", await opened.picture(person.theme, locale), opened.race, in_words)
    return Post(text, upload=picture, items=items)


def practice_post(practice: Practice, reply: Reply, person: Person, in_channel: bool, locale: str) -> Post:
    view = practice.view
    how = (
        tr("-# This counts for nothing. Type your moves after `/place`.")
        if in_channel
        else tr("-# This counts for nothing. Type your moves as usual, or `split` for a real hand.")
    )
    told = reply.text if reply.ok else arranged("⚠️ {refusal}", refusal=reply.text)
    text = practice_caption(view, locale, [told], [task(practice.moment), how])
    return replace(showing_board(view.board, person, text, locale), items=_controls(practice, view.can_next))


def _controls(practice: Practice, can_next: bool) -> Items:
    def move(label: Text, value: str, enabled: bool = True) -> GameButton:
        return GameButton(Press("trying", hand=practice.number, value=value), label, enabled=enabled, row=0)

    step = practice.step
    items: Items = [move(tr("Next spot"), "next", can_next), move(tr("Undo"), "undo", practice.view.can_undo)]
    if offer := practice.live.offer(practice.person):
        items += [move(tr("Yes"), f"y{offer.mark}"), move(tr("No"), f"n{offer.mark}")]
    ways_out = [(tr("Show the answer"), practice.answer), (tr("Back to the review"), ReviewStep(step.table, step.hand))]
    return [*items, *(replace(step_button(*way), row=1) for way in ways_out)]
