"""Events put into words, for the whole table or for one seat."""

from engine.state import events
from engine.state.table import Table


def heard(table: Table, event: events.Event | None) -> str:
    """An event as the whole table hears it, if it does."""
    match event:
        case events.Peeled():
            return f"{table.who(event.seat)} peeled"
        case events.Dumped():
            return f"{table.who(event.seat)} dumped"
        case events.Stuck():
            return f"{table.who(event.seat)} is stuck"
        case events.Called():
            return f"{table.who(event.seat)} called Bananas"
        case events.Rotten():
            return f"{table.who(event.seat)} is the Rotten Banana"
        case events.Left():
            return f"{table.who(event.seat)} left"
    return ""


def news(table: Table, event: events.Event, seat: int) -> str | None:
    """What a seat is told, unasked, of an event: None if it needs no new board, and "" if the board says it all."""
    hand = table.hand
    assert hand is not None
    match event:
        case events.Started():
            return "Split! Your tiles are face up."
        case events.Peeled():
            drew = dict(event.draws).get(seat)
            return f"{heard(table, event)}: you drew {drew}." if drew else None
        case events.Warned() if event.seat == seat:
            return "Still there? No move for 5 minutes. After 10 silent minutes, the others may remove you."
        case events.Stuck() if hand.stalled_at is not None and event.seat != seat:
            return f"{heard(table, event)}."
        case events.Doubted() if event.seat == seat:
            return f"Not allowed by the word list: {', '.join(event.words[:12])}."
        case events.Rotten() if event.seat == seat:
            return "Rotten Banana! You are out of this hand."
        case events.Rotten():
            return f"{heard(table, event)}: their tiles go into the bunch."
        case events.Left():
            return f"{heard(table, event)}."
        case events.Doubted() | events.Ended():
            return ""
    return None


def notifies(table: Table, event: events.Event, seat: int) -> bool:
    """Whether news of it is worth a buzz on that seat's phone. The rest comes to someone who is already looking."""
    match event:
        case events.Started() | events.Ended() | events.Warned():
            return True
        case events.Doubted():
            return table.hand is not None and seat in table.hand.voters
    return False


def end_of_peeling(before: Table, table: Table) -> str:
    """News that the call to make is now Bananas, which another's dump can bring about. Empty if it has not changed."""
    was, hand = before.hand, table.hand
    if was and hand and hand.rules.enable_peel and was.peeling and not hand.peeling:
        return "The bunch is now too small for a peel: the first to finish calls Bananas."
    return ""
