"""Draws a player's board as a message: its caption, its picture or text, and its buttons."""

import asyncio
from dataclasses import replace

from cogs.delivery.play import board_controls
from cogs.delivery.transport.buttons import GameButton, Items, Press
from cogs.delivery.transport.outbox import Outbox
from cogs.delivery.transport.post import PAGE_LIMIT, Post, Upload
from cogs.delivery.transport.presence import Presence, Untold
from cogs.service.game import GameService
from cogs.service.tables.tables import LiveTable
from data.people.people import Person
from engine.board.grid import bounds
from engine.board.tiles import showing
from engine.phrases import listed
from engine.views.scenes import Board
from engine.views.seat import SeatView, seat_view
from render.club.daily import daily_share, next_daily, which_daily
from render.pictures.board import board_png, draw_board
from render.pictures.themes import THEMES
from render.play import tips
from render.play.captions import caption, grid_in_words, refusal_caption
from render.text import Page

_IN_THE_FILE = "It is too long for one message. The attached file has all of it."
_SPRAWLING = 1200  # cells within a grid's bounds; beyond that, saving its picture would hold up other tables


def way_out_post(board: Board, person: Person) -> Post:
    if board.rack:
        text = f"I found no way to use them all in everyday words. This leaves {listed(showing(board.rack))}."
    else:
        text = "💡 One way out, with the changes marked." if board.last else "Your grid was ready as it stood."
    return showing_board(board, person, text)


def showing_board(board: Board, person: Person, content: str, items: Items | None = None) -> Post:
    """A board as a picture, or in words for someone who has chosen the text board."""
    picture = None if person.text_board else board_png(board, person.theme)
    return _with_board(Post(content, items=items or ()), board, picture)


def _with_board(post: Post, board: Board, picture: bytes | None) -> Post:
    words = grid_in_words(board)
    if picture:
        return replace(post, upload=Upload("board.png", picture, words, Page("Your grid", words)))
    if len(words) <= PAGE_LIMIT:
        return replace(post, page=Page("Your grid", words))
    start = words[: PAGE_LIMIT - len(_IN_THE_FILE) - 1].rpartition("\n")[0]
    return replace(post, page=Page("Your grid", f"{_IN_THE_FILE}\n{start}"), upload=Upload("grid.txt", words.encode()))


def _sprawls(board: Board) -> bool:
    if not board.grid:
        return False
    left, top, right, bottom = bounds(board.grid)
    return (right - left + 1) * (bottom - top + 1) > _SPRAWLING


def pointer_post(live: LiveTable, channel: int | None) -> Post:
    """Stands beneath the last board in the DM of someone who has gone on to play in a server."""
    where = f"in <#{channel}>" if channel else "in a server"
    back = GameButton(Press("grid", live.table.id, live.table.hand_number), "Show my board here")
    return Post(f"You are playing {where}, so I have stopped updating the board above.", items=[back])


class BoardPosts:
    """Draws the table as it now stands, as one player may see it."""

    def __init__(self, service: GameService, outbox: Outbox) -> None:
        self._service, self._outbox = service, outbox

    async def draw(
        self, live: LiveTable, presence: Presence, untold: Untold, in_channel: bool
    ) -> tuple[Post, list[str]] | None:
        """Their board, and the names of the tips on it. None if they have no board."""
        person, profile = presence.person, presence.profile
        words = await self._service.tables.words(live)
        view = seat_view(live.table, person.id, words, self._service.clock.game())
        if view is None:
            return None
        if ballot := view.table.ballot:
            masked = tuple(map(self._service.watching.censor(live).word, ballot.words))
            view = replace(view, table=replace(view.table, ballot=replace(ballot, words=masked)))
        due = tips.due_tips(view, profile.tips, presence.at_a_loss) if profile.loaded else {}
        notes, advice, offer = untold.lines, list(due.values()), live.offer(person.id)
        if offer and not any(offer.text in note for note in notes):
            notes.append(offer.text)  # Yes is never shown without its question
        if not untold.changed:
            # With a phone's keyboard up, a refusal above a picture would be off the screen.
            return Post(refusal_caption(view, notes, advice), items=board_controls.on_offer(view, offer)), list(due)
        if view.table.result is not None:
            advice += [*await self._after_daily(live, view, person.id), *await self._bests(view, person.id)]
        elif day := view.table.rules.day:
            counts = await self._service.dailies.counts(live, person.id)
            advice.append(which_daily(day, self._service.clock.today(), counts))
        if not view.board.grid and view.table.result is None:
            if profile.loaded and tips.BASICS not in profile.tips:
                notes.append(tips.goal(view.table.rules))
            if in_channel:
                notes.append("In the channel, type your moves after `/place`.")
        text = caption(view, notes, self._service.clock.unix(), advice)
        items = board_controls.on_board(
            view, live.venue, self._service.clock.today(), offer, touch=bool(self._service.links.page_url)
        )
        picture = None if person.text_board else await self._picture(view.board, person.theme)
        return _with_board(Post(text, items=items, notify=untold.notify), view.board, picture), list(due)

    async def _picture(self, board: Board, theme: str) -> bytes:
        if _sprawls(board):
            return await asyncio.to_thread(board_png, board, theme)
        if self._outbox.is_behind:
            # Compressing can use another core, which leaves this one to the moves. Drawing cannot.
            return await asyncio.to_thread(draw_board(board, THEMES[theme]).png, hurry=True)
        return board_png(board, theme)

    async def _after_daily(self, live: LiveTable, view: SeatView, person: int) -> list[str]:
        """A finished daily's line to share, and when the next one comes."""
        day, dailies, clock = view.table.rules.day, self._service.dailies, self._service.clock
        if day is None:
            return []
        today, counts = clock.today(), await dailies.counts(live, person)
        first, todays = await dailies.attempt(day, person), await dailies.attempt(today, person)
        return [
            f"To share: `{daily_share(day, first)}`"
            if first and counts
            else "That was practice: only your first attempt at a daily counts.",
            next_daily(today, clock.unix(), todays.streak) if todays else "Today's is open: `/daily` deals it.",
        ]

    async def _bests(self, view: SeatView, person: int) -> list[str]:
        """A note on a finished solitaire that sets a new best."""
        result = view.table.result
        if result is None or result.rules.day or not result.sets_bests or result.seconds is None:
            return []
        bests = await self._service.records.bests_before(view.table.id, result, person)
        if bests is None:
            return ["🏅 **New best:** your first time under these rules."]
        beaten = bests.beaten_by(result.seconds, result.lines[0].dumps, result.lines[0].words)
        return [f"🏅 **New best:** {listed(beaten)}!"] if beaten else []
