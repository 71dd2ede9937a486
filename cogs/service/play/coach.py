"""Takes someone through the review of a hand that they played, in Discord or on the touch board."""

import asyncio

from cachetools import LRUCache

from cogs.service.people.flood_limit import HEAVY, FloodLimit
from cogs.service.play.practices import Practices
from cogs.service.tables.index import LiveTable
from cogs.service.tables.tables import Tables
from cogs.service.words.word_lists import WordLists
from cogs.service.workers import jobs, review_jobs
from cogs.service.workers.process_pool import Worker
from data.records.records import RecordStore
from data.venue import NO_SERVER
from engine.board.words import WordList
from engine.replies import Refusal
from engine.review.moments import HandReview
from engine.review.steps import ReviewStep
from engine.text import Text, named, tr, who
from engine.value import Value
from engine.views.review import NOT_YOURS, own_hand
from render.pictures.board import board_png
from render.pictures.race import race_png
from render.play.review import ReviewSheet, race_in_words, sheet, to_define
from render.tables.results import seat_names

IN_A_HAND = tr("You are in a hand now. Your review will keep until that is over.")
_REMEMBERED = 200  # reviews


class Opened(Value):
    """A sheet, and what it takes to draw its picture."""

    sheet: ReviewSheet
    review: HandReview
    names: list[Text]  # of the seats, as a picture has them
    race: Text  # the race in words

    async def picture(self, theme: str, locale: str) -> bytes:
        if self.sheet.board:
            return await asyncio.to_thread(board_png, self.sheet.board, theme, locale)
        return await asyncio.to_thread(race_png, self.review, self.names, theme, locale)


class Coach:
    """A review is always of the asker's own seat, and is worked out again whenever it is no longer remembered."""

    def __init__(
        self,
        records: RecordStore,
        tables: Tables,
        word_lists: WordLists,
        practices: Practices,
        worker: Worker,
        flood_limit: FloodLimit,
    ) -> None:
        self._records, self._tables, self._word_lists = records, tables, word_lists
        self.practices, self._worker, self._flood_limit = practices, worker, flood_limit
        self._reviews: LRUCache[tuple[int, int, int, bool], HandReview] = LRUCache(_REMEMBERED)

    async def latest(self, person: int) -> ReviewStep:
        """The way in to the last hand that they played, wherever that was, or a Refusal."""
        for table, hand in await self._records.last_played(NO_SERVER, person, 1, counted=False):
            return ReviewStep(table, hand)
        raise Refusal(tr("You have no finished hand to review yet."))

    async def open(self, person: int, step: ReviewStep) -> Opened:
        """Begins their practice if the step is to try a moment, and otherwise ends it. Raises a Refusal."""
        live = await self._tables.find(step.table)
        if live is None:
            raise Refusal(NOT_YOURS)
        result, seat = own_hand(live.table, step.hand, person)
        digest = await self._tables.words_of(live, step.hand)
        if digest is None:
            raise Refusal(jobs.UNREADABLE)
        words = await self._word_lists.if_kept(digest, result.rules, live.venue.guild)
        review = await self._review(live, step.hand, seat, words, person)
        if step.moment is not None and step.moment >= len(review.moments):
            step = ReviewStep(step.table, step.hand)  # its word list has gone since the button was made
        moment = None if step.moment is None else review.moments[step.moment]
        meanings = []
        if moment and words and step.show == "answer":
            meanings = [await self._word_lists.meaning(word, words, live.venue.guild) for word in to_define(moment)]
        if self._tables.racing(person):  # or an old rack would be the last that they see
            raise Refusal(IN_A_HAND)
        tried = self.practices.of(person)
        if step.show == "try" and moment and words:
            self.practices.begin(person, live, step, moment, result.rules, words)
        else:
            self.practices.end(person)
        solved = bool(tried and tried.solved and tried.answer == step)
        players = live.table.players
        in_full = [named(who(line.person for line in side), players) for side in result.seats]
        return Opened(
            sheet(review, step, meanings, solved),
            review,
            seat_names(result, players),
            race_in_words(review, in_full),
        )

    async def _review(self, live: LiveTable, hand: int, seat: int, words: WordList | None, person: int) -> HandReview:
        key = (live.table.id, hand, seat, words is None)
        review = self._reviews.get(key)
        await self._flood_limit.admit(person, 1 if review else HEAVY)
        if review is None:
            job = (self._records.path, live.table.id, hand, seat, words and words.words)
            review = self._reviews[key] = await self._worker.run(review_jobs.review, *job, owner=live.owner)
        return review
