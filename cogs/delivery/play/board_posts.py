"""Draws a player's board as a message: its caption, its picture or text, and its buttons."""

import asyncio

from cogs.delivery.play import board_controls
from cogs.delivery.transport.buttons import GameButton, Press
from cogs.delivery.transport.post import PAGE_LIMIT, Post, Upload
from cogs.delivery.transport.presence import Pending, Presence
from cogs.service.clock import Clock
from cogs.service.club.challenges import Challenges
from cogs.service.people.readers import Readers
from cogs.service.records.records import Records
from cogs.service.tables.index import LiveTable
from cogs.service.tables.tables import Tables
from cogs.service.tables.watching import Watching
from cogs.service.touch.links import Links
from data.people.people import Person
from engine.board.grid import bounds
from engine.club.challenges import daily_rules
from engine.text import (
    Text,
    in_lines,
    listed,
    tr,
    verbatim,
)
from engine.value import replace
from engine.views.scenes import Board
from engine.views.seat import SeatView, seat_view
from render.club.challenges import ghost_line, standing, which_challenge
from render.club.daily import daily_share, next_daily, which_daily
from render.pictures.board import board_png
from render.play import tips
from render.play.captions import caption, grid_in_words, refusal_caption
from render.say import say
from render.text import Page, channel_mention

_YOUR_GRID = tr("Your grid")
_SPRAWLING = 1200  # cells within a grid's bounds; beyond that, saving its picture would hold up other tables


def showing_board(board: Board, person: Person, content: Text, locale: str) -> Post:
    """A board as a picture, or in words for someone who has chosen the text board."""
    picture = None if person.text_board else board_png(board, person.theme, locale)
    return _with_board(Post(content), board, picture, locale)


def _with_board(post: Post, board: Board, picture: bytes | None, locale: str) -> Post:
    words = grid_in_words(board, locale)
    page = Page(_YOUR_GRID, verbatim(words))
    if picture:
        return replace(post, upload=Upload("board.png", picture, page.text, page))
    if len(words) <= PAGE_LIMIT:
        return replace(post, page=page)
    too_long = say(tr("It is too long for one message. The attached file has all of it."), locale)
    start = f"{too_long}\n{words}"[:PAGE_LIMIT].rpartition("\n")[0]
    return replace(post, page=Page(_YOUR_GRID, verbatim(start)), upload=Upload("grid.txt", words.encode()))


def _sprawls(board: Board) -> bool:
    if not board.grid:
        return False
    left, top, right, bottom = bounds(board.grid)
    return (right - left + 1) * (bottom - top + 1) > _SPRAWLING


def pointer_post(live: LiveTable, channel: int | None) -> Post:
    """Stands beneath the last board in the DM of someone who has gone on to play in a server."""
    text = (
        tr(
            "You are playing in {channel}, so I have stopped updating the board above.",
            channel=channel_mention(channel),
        )
        if channel
        else tr("You are playing in a server, so I have stopped updating the board above.")
    )
    back = GameButton(Press("grid", live.table.id, live.table.hand_number), tr("Show my board here"))
    return Post(text, items=[back])


class BoardPosts:
    """Draws the table as it now stands, as one player may see it."""

    def __init__(
        self,
        tables: Tables,
        watching: Watching,
        challenges: Challenges,
        records: Records,
        links: Links,
        clock: Clock,
        readers: Readers,
    ) -> None:
        self._tables, self._watching, self._challenges, self._records = tables, watching, challenges, records
        self._links, self._clock, self._readers = links, clock, readers

    async def draw(
        self, live: LiveTable, presence: Presence, pending: Pending, in_channel: bool
    ) -> tuple[Post, list[str]] | None:
        """Their board, and the names of the tips on it. None if they have no board."""
        person, profile, locale = presence.person, presence.profile, self._readers.of(presence.person.id)
        words = await self._tables.words(live)
        view = seat_view(live.table, person.id, words, self._clock.game())
        if view is None:
            return None
        if view.table.ballot or view.table.party:
            view = replace(view, table=self._watching.censor(live).table(view.table))
        due = tips.due_tips(view, profile.tips, presence.at_a_loss) if profile.loaded else {}
        notes, advice, offer = pending.lines, list(due.values()), live.offer(person.id)
        if offer and not any(note.quotes == offer.text for note in pending.notes):
            notes.append(offer.text)  # Yes is never shown without its question
        if not pending.changed:
            # With a phone's keyboard up, a refusal above a picture would be off the screen.
            text = refusal_caption(view, locale, notes, advice)
            return Post(text, items=board_controls.on_offer(view, offer)), list(due)
        if view.table.result is not None:
            advice += [*await self._after_challenge(live, view, person.id), *await self._bests(view, person.id)]
        elif view.table.rules.challenge_id:
            day, counts = view.table.rules.day, await self._challenges.counts(live, person.id)
            advice.append(
                which_daily(day, view.table.rules.language, self._clock.today(), counts)
                if day
                else which_challenge(counts)
            )
        if not view.board.grid and view.table.result is None:
            if profile.loaded and tips.BASICS not in profile.tips:
                notes.append(tips.goal(view.table.rules))
            if in_channel:
                notes.append(tr("In the channel, type your moves after `/place`."))
        text = caption(view, locale, notes, self._clock.unix(), advice)
        if ghost := await self._challenges.ghosts.at(live):
            text = in_lines(text, ghost_line(ghost, view.table.played, view.table.rules.tiles, len(view.tiles)))
        items = board_controls.on_board(view, live.venue, self._clock.today(), offer, touch=self._links.turned_on)
        picture = None if person.text_board else await self._picture(view.board, person.theme, locale)
        return _with_board(Post(text, items=items, notify=pending.notify), view.board, picture, locale), list(due)

    async def _picture(self, board: Board, theme: str, locale: str) -> bytes:
        if _sprawls(board):
            return await asyncio.to_thread(board_png, board, theme, locale)
        return board_png(board, theme, locale)

    async def _after_challenge(self, live: LiveTable, view: SeatView, person: int) -> list[Text]:
        """Where a finished challenge stands. For a daily it is a line to share, and when the next one comes."""
        rules, challenges, today = view.table.rules, self._challenges, self._clock.today()
        if not rules.challenge_id:
            return []
        first = await challenges.attempt(rules.challenge_id, person) if await challenges.counts(live, person) else None
        practice = tr("That was practice: only your first attempt counts.")
        if rules.day:
            todays = await challenges.attempt(daily_rules(today, rules.language).challenge_id, person)
            return [
                tr("To share: `{line}`", line=daily_share(rules, first)) if first else practice,
                next_daily(today, self._clock.unix(), todays.streak)
                if todays
                else tr("Today's is open: `/daily` deals it."),
            ]
        if first and (challenge := await challenges.get(rules.challenge_id)):
            return [standing(challenge, await challenges.standings(challenge.id, challenge.guild), person)]
        return [practice]

    async def _bests(self, view: SeatView, person: int) -> list[Text]:
        """A note on a finished solitaire that sets a new best."""
        result = view.table.result
        if result is None or not result.sets_bests or result.seconds is None:
            return []
        bests = await self._records.bests_before(view.table.id, result, person)
        if bests is None:
            return [tr("🏅 **New best:** your first time under these rules.")]
        beaten = bests.beaten_by(result.seconds, result.lines[0].dumps, result.lines[0].words)
        return [tr("🏅 **New best:** {bests}!", bests=listed(beaten))] if beaten else []
