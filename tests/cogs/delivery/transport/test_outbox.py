"""The outbox's promises, at its real pace, on a clock that jumps to each next timer."""

import asyncio
import selectors
from dataclasses import dataclass
from types import SimpleNamespace

import pytest

from cogs.delivery.transport import outbox
from cogs.delivery.transport.outbox import MoreToSend, Outbox, Pace, TryAgain, Urgency
from cogs.service.background import Background

PACE = Pace()
OWN, NEWS, CARD = Urgency


class Jumping(selectors.SelectSelector):
    now = 1000.0

    def select(self, timeout=None):
        assert timeout is not None, "nothing is left to wait for"
        self.now += timeout
        return []


@dataclass
class Sent:
    to: object
    what: object
    at: float


class Office:
    def __init__(self, clock, loop):
        self.clock, self.loop, self.began = clock, loop, clock.now
        self.tasks, self.sent = Background(), []
        self.outbox = Outbox(self.tasks, PACE)

    @property
    def now(self):
        return self.clock.now - self.began

    def post(self, to, what=None, urgency=OWN, *, subject="board", draws=0.0, takes=0.05, raises=(), metered=True):
        errors = list(raises)

        async def send():
            self.clock.now += draws
            self.sent.append(Sent(to, what, self.now))
            await asyncio.sleep(takes)
            if errors:
                raise errors.pop(0)

        self.loop.call_soon(self.outbox.post, to, subject, urgency, send, metered)

    def wait(self, seconds):
        self.loop.run_until_complete(asyncio.sleep(seconds))

    def whats(self):
        return [sent.what for sent in self.sent]

    def times(self, to):
        return [sent.at for sent in self.sent if sent.to == to]

    def most_within(self, seconds):
        return max(sum(0 <= other.at - sent.at < seconds for other in self.sent) for sent in self.sent)


@pytest.fixture
def office(monkeypatch):
    clock = Jumping()
    loop = asyncio.SelectorEventLoop(clock)
    loop.time = lambda: clock.now
    monkeypatch.setattr(outbox, "time", SimpleNamespace(monotonic=loop.time))
    office = Office(clock, loop)
    yield office
    loop.run_until_complete(office.tasks.stop())
    loop.close()


def test_only_the_newest_waiting_letter_on_a_subject_is_sent(office):
    for number in range(3):
        office.post("ann", number)
    office.post("ann", "help", subject="reply")
    office.wait(5)
    assert office.whats() == [2, "help"]


def test_a_withdrawn_letter_is_not_sent(office):
    office.post("ann")
    office.loop.call_soon(office.outbox.withdraw, "ann", "board")
    office.wait(5)
    assert not office.sent


def test_a_destination_has_one_request_in_flight(office):
    office.post("ann", takes=7)
    office.wait(1)
    office.post("ann", subject="reply")
    office.wait(10)
    assert office.times("ann") == pytest.approx([0, 7])


def test_ten_moves_in_a_second_give_three_boards_with_the_newest_last(office):
    for number in range(10):
        office.post("ann", number)
        office.wait(0.1)
    office.wait(5)
    assert office.whats() == [0, 1, 9]


def test_a_destination_gets_two_requests_a_second_at_most(office):
    for subject in range(12):
        office.post("ann", subject=subject)
    office.wait(20)
    assert len(office.sent) == 12
    assert office.most_within(1) == 2


@pytest.mark.parametrize("draws", [0, 0.006])
def test_all_destinations_together_get_fifty_a_second_at_most(office, draws):
    for person in range(300):
        office.post(person, person, draws=draws if person < 50 else 0)
    office.wait(7)
    assert office.whats() == list(range(300))
    assert office.most_within(1) == 50


def test_a_request_is_counted_from_when_it_is_drawn(office):
    office.post("table", draws=0.5)
    for person in range(100):
        office.post(person)
    office.wait(5)
    assert office.most_within(1) == 50


def test_a_letter_that_finds_nothing_to_say_costs_no_request(office):
    async def say_nothing():
        pass

    for person in range(100):
        office.loop.call_soon(office.outbox.post, person, "board", OWN, say_nothing)
    office.post("ann")
    office.wait(0.1)
    assert office.times("ann") == [0]


def test_edits_through_an_interaction_are_outside_the_overall_pace(office):
    for person in range(200):
        office.post(person, metered=False)
    office.post("ann")
    office.wait(0.1)
    assert len(office.sent) == 201


def test_news_leaves_a_reserve_for_own_moves(office):
    for person in range(200):
        office.post(person, urgency=NEWS)
    office.wait(0.95)
    assert len(office.sent) == PACE.requests - PACE.reserved
    for person in range(PACE.reserved):
        office.post(("mover", person), "move")
    office.wait(0.001)
    assert office.whats().count("move") == PACE.reserved


def test_own_moves_go_first_then_news_then_cards(office):
    for urgency in (CARD, NEWS, OWN):
        office.post(urgency.name, urgency, urgency)
    office.wait(1)
    assert office.whats() == [OWN, NEWS, CARD]


def test_an_own_move_does_not_wait_for_a_whole_peel_to_be_drawn(office):
    for person in range(15):
        office.post(person, urgency=NEWS, draws=0.01)
    office.wait(0.005)
    office.post("ann", "move")
    office.wait(1)
    assert office.whats().index("move") <= 2


def test_a_newer_letter_keeps_the_place_and_urgency_of_the_one_that_it_replaces(office):
    for person in range(100):
        office.post(person)
    office.post("ann", "move")
    office.wait(0.5)
    office.post("bob", "later move")
    office.post("ann", "peel", NEWS)
    office.wait(5)
    assert office.whats()[100:] == ["peel", "later move"]


@pytest.mark.parametrize(("crowd", "urgency", "within"), [(OWN, NEWS, 15), (OWN, CARD, 130), (NEWS, CARD, 130)])
def test_nothing_starves(office, crowd, urgency, within):
    for second in range(within):
        for person in range(100):
            office.post(person, urgency=crowd)
        if second == 1:
            office.post("patient", urgency=urgency)
        office.wait(1)
    assert office.times("patient")


def test_slow_destinations_delay_nobody(office):
    for person in range(100):
        office.post(person, takes=300)
    office.wait(5)
    office.post("ann")
    office.wait(1)
    assert office.times("ann") == pytest.approx([5])


def test_retries_back_off_and_end(office, caplog):
    office.post("ann", raises=[TryAgain("503")] * 99, takes=0)
    office.wait(600)
    assert office.times("ann") == pytest.approx([0, 1, 3, 7, 15], abs=0.1)
    assert "gave up after 5 tries" in caplog.text


def test_a_retry_gives_way_to_a_newer_letter(office):
    office.post("ann", "old", raises=[TryAgain()])
    office.wait(0.01)
    office.post("ann", "new")
    office.wait(60)
    assert office.whats() == ["old", "new"]


def test_a_letter_of_two_steps_takes_two_turns(office):
    office.post("ann", raises=[MoreToSend()])
    office.wait(60)
    assert len(office.sent) == 2


def test_a_letter_that_breaks_does_not_block_its_destination(office, caplog):
    office.post("ann", "broken", raises=[KeyError()])
    office.post("ann", "help", subject="reply")
    office.wait(60)
    assert office.whats() == ["broken", "help"]
    assert "KeyError" in caplog.text


def test_a_backlog_keeps_its_pace_when_each_turn_of_the_loop_is_long(office):
    def busy():
        office.clock.now += 0.03
        if office.now < 10:
            office.loop.call_soon(busy)

    for person in range(600):
        office.post(person, takes=0.0001)
    office.loop.call_soon(busy)
    office.wait(10)
    assert len(office.sent) > 10 * 40  # at one for every two turns, it would be 170
    assert office.most_within(1) <= PACE.requests


def test_a_card_that_becomes_news_does_not_pass_the_boards_that_were_waiting(office):
    office.post("channel", "card", CARD)
    for person in range(1000):
        office.post(person)
    office.wait(12)
    office.post("channel", "lobby", NEWS)
    office.wait(30)
    assert office.whats()[-1] == "lobby"
