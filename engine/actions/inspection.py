"""`check: final`: judging Bananas calls, the table's vote, and the Rotten Banana."""

from engine.actions import endings
from engine.actions.draft import Draft
from engine.board.grid import bad_runs, letters
from engine.commands import Vote
from engine.replies import Refusal, Reply
from engine.state import events

VOTE_SECONDS = 20.0


def vote(draft: Draft, command: Vote) -> Reply:
    table = draft.table
    doubt = draft.hand.doubt if draft.live and command.hand == table.hand_number else None
    if doubt is None or doubt.seat != command.caller:
        raise Refusal("That vote is over.")
    seat = table.seat_of(command.person)
    if seat is None or seat not in draft.hand.voters:
        raise Refusal("Only the caller's opponents vote.")
    draft.record(events.Voted(seat, command.allow))
    return Reply("You voted to allow it." if command.allow else "You voted no.")


def judge(draft: Draft) -> None:
    """Gives every verdict that is due, in the order of the calls."""
    while draft.live and draft.hand.claims:
        hand = draft.hand
        claim = hand.claims[0]
        if hand.doubt is None:
            bad = bad_runs(letters(claim.grid), hand.true_lexicon(claim.seat, draft.words))
            if not bad:
                endings.end(draft, "bananas", claim.seat)
            elif len(hand.playing) == 1 < len(hand.seats):
                return  # the last seat left wins whatever its words
            else:
                doubtful = tuple(dict.fromkeys(run.word for run in bad))
                draft.record(events.Doubted(claim.seat, doubtful, draft.now + VOTE_SECONDS))
            continue
        votes = [hand.votes.get(voter) for voter in hand.voters]
        if 2 * votes.count(True) > len(votes):
            endings.end(draft, "bananas", claim.seat)
        elif len(hand.playing) == 1 < len(hand.seats):
            return
        elif draft.now >= hand.doubt.until or 2 * votes.count(False) >= len(votes):
            draft.record(events.Rotten(claim.seat))
        else:
            return
