"""What a tournament's entrants are told by DM."""

from collections.abc import Callable, Iterable
from functools import partial

from cogs.delivery.buttons import Items
from cogs.delivery.interactions import Answer
from cogs.delivery.message import Post
from cogs.delivery.notices import without_dms
from cogs.delivery.outbox import Urgency
from cogs.delivery.presence import Presence, Presences
from cogs.delivery.sender import Channel, Sender
from cogs.delivery.tournament_cards import drop_out_button, ready_button
from cogs.service.tournaments import LiveTournament, Tournaments
from engine.club.rounds import REMINDER
from engine.club.tournament import Tournament
from engine.phrases import listed
from render.text import plain
from render.tournaments import after_check, out_of_it, ready_question, verdict


class TournamentCalls:
    """Calls entrants to each round, and tells those who get no hand why not. Only a call or a reminder notifies."""

    def __init__(self, tournaments: Tournaments, presences: Presences, sender: Sender) -> None:
        self._tournaments, self._presences, self._sender = tournaments, presences, sender

    def on_change(self, live: LiveTournament, before: Tournament) -> None:
        tournament, name = live.tournament, f"**{plain(live.tournament.name)}** in <#{live.venue.place}>"
        for entrant in set(before.awaited).difference(tournament.awaited):  # a call that is still waiting is stale
            self._sender.withdraw(before.entrants[entrant].person, _subject(live, "call"))
        if before.current and before.current.checking and not tournament.rounds[len(before.rounds) - 1].checking:
            for entrant in set(before.current.seated).intersection(before.field):
                self._tell(live, [entrant], "missed", after_check(tournament, entrant))
        if tournament.ended and not before.ended:
            # Read as it is sent, since the champion may be forgotten while it waits.
            self._send(
                live, before.contenders, "call", lambda: Post(f"🏆 {name}: {verdict(live.tournament, escape=True)}")
            )
        elif len(tournament.rounds) > len(before.rounds):
            self.call(live)
            for entrant in set(before.contenders).intersection(tournament.field):
                self._tell(live, [entrant], "out", out_of_it(tournament, entrant))
            if (bye := tournament.rounds[-1].bye) is not None:
                self._tell(live, [bye], "call", f"🏆 {name}: you have a bye this round, which counts as a win.")
        elif tournament.reminded and not before.reminded:
            text = f"🏆 {name} starts in {REMINDER / 60:.0f} minutes. I will ask you here whether you are ready."
            self._tell(live, tournament.field, "call", text, [drop_out_button(tournament)], notify=True)

    def call(self, live: LiveTournament) -> None:
        """Asks everyone whom the ready check is waiting for."""
        tournament = live.tournament
        if tournament.awaited:
            question = ready_question(tournament, live.venue.place)
            items: Items = [ready_button(tournament), drop_out_button(tournament)]
            self._tell(live, tournament.awaited, "call", question, items, notify=True)
            self._call_in_channel(live)

    async def welcome(self, answer: Answer, live: LiveTournament) -> None:
        """Answers a new entrant. The DM finds out before any round whether theirs are closed."""
        when = "from the next round" if live.tournament.rounds else "when it starts"
        window = await answer.send(
            f"You are in, {when}. Before each round I ask whether you are ready, by DM and here."
        )
        presence = await self._presences.meet(answer.person)
        presence.window = window
        self._presences.note_dm(presence, dm_closed=False)
        greeting = Post(f"🏆 You have entered **{plain(live.tournament.name)}**. Your boards will come here.")
        self._sender.post_to_person(presence, f"tournament {live.tournament.id}: entry", Urgency.NEWS, greeting)

    async def answer_ready(self, answer: Answer) -> None:
        presence = await self._presences.meet(answer.person)
        where = "here" if presence.person.dm_closed or not answer.in_server else "by DM"
        window = await answer.send(f"You are ready. Your board comes {where} when the round is dealt.")
        if answer.in_server:
            presence.window = window  # where their board goes if their DMs are closed

    def closed_dms(self, presence: Presence) -> None:
        """Someone with closed DMs is told so as they enter, and in a ready check is called in the channel."""
        person = presence.person.id
        if live := self._tournaments.awaiting(person):
            self._call_in_channel(live)
        elif presence.live_window and any(live.tournament.stage == "entry" for live in self._tournaments.of(person)):
            self._sender.to_window(presence, lambda window: window.show(Post(f"You are in. {without_dms(presence)}")))

    def _call_in_channel(self, live: LiveTournament) -> None:
        if self._out_of_reach(live.tournament):
            about = f"tournament {live.tournament.id}: closed DMs"
            self._sender.to_channel(live.venue.place, about, Urgency.OWN, partial(self._ping, live))

    async def _ping(self, live: LiveTournament, channel: Channel) -> None:
        if people := self._out_of_reach(live.tournament):
            names = listed((f"<@{person}>" for person in people), len(people))
            text = f"{names}: your round is about to be dealt, and I can't DM you. Your board will be here instead."
            await channel.send(Post(text, items=[ready_button(live.tournament)], pings=people))

    def _out_of_reach(self, tournament: Tournament) -> list[int]:
        awaited = (tournament.entrants[number].person for number in tournament.awaited)
        return [person for person in awaited if self._presences[person].dms_fail]

    def _tell(
        self,
        live: LiveTournament,
        entrants: Iterable[int],
        subject: str,
        text: str,
        items: Items | None = None,
        notify: bool = False,
    ) -> None:
        if text:
            self._send(live, entrants, subject, lambda: Post(text, items=items or (), notify=notify))

    def _send(self, live: LiveTournament, entrants: Iterable[int], subject: str, post: Callable[[], Post]) -> None:
        about = _subject(live, subject)
        for person in (live.tournament.entrants[number].person for number in entrants):
            if person > 0:  # or they have been forgotten
                self._sender.to_person(self._presences[person], about, Urgency.NEWS, lambda to: to.send(post()))


def _subject(live: LiveTournament, about: str) -> str:
    return f"tournament {live.tournament.id}: {about}"
