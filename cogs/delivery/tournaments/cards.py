"""What a tournament posts in its channel: one card for entries or for the whole round, and the standings after each."""

import logging
from collections.abc import Callable
from functools import partial

from discord import ButtonStyle

from cogs.delivery.transport.buttons import GameButton, GameMenu, Items, Press
from cogs.delivery.transport.channel import Channel, Deliver
from cogs.delivery.transport.diagnosis import DISCORD_FAULTS, Diagnosis, diagnose
from cogs.delivery.transport.outbox import MoreToSend, Urgency
from cogs.delivery.transport.post import Post, Upload
from cogs.delivery.transport.reposts import Reposts
from cogs.delivery.transport.sender import Sender
from cogs.service.clock import Clock
from cogs.service.tournaments.tournaments import LiveTournament, Tournaments
from data.errors import StoreError
from engine.text import Text, tr
from engine.tournaments.entries import takes_entries
from engine.tournaments.tournament import Tournament
from engine.value import replace
from engine.views.tournament import ladder
from render.tournaments.cards import ROWS_A_PAGE, standings_page, tournament_card

log = logging.getLogger(__name__)

_MOST_OPTIONS = 25


def tournament_button(tournament: Tournament, action: str, label: Text, style: ButtonStyle | None = None) -> GameButton:
    """Its id holds the tournament's id where a table's would be."""
    return GameButton(Press(action, tournament.id), label, style or ButtonStyle.secondary)


def ready_button(tournament: Tournament) -> GameButton:
    return tournament_button(tournament, "present", tr("I'm ready"), ButtonStyle.success)


def drop_out_button(tournament: Tournament) -> GameButton:
    return tournament_button(tournament, "withdraw", tr("Drop out"))


def start_button(tournament: Tournament) -> GameButton:
    return tournament_button(tournament, "begin", tr("Start"), ButtonStyle.success)


def dispute_button(tournament: Tournament, round: int, winner: int) -> GameButton:
    index = tournament.rounds[round - 1].table_of(winner) or 0
    return GameButton(Press("object", tournament.id, round, str(index)), tr("Dispute table {number}", number=index + 1))


def winner_menus(tournament: Tournament, entrants: list[int]) -> Items:
    """For naming one of them as their table's winner, in the latest round."""
    round = tournament.rounds[-1]
    options = [
        (tr("Table {number}: {name}", number=(round.table_of(n) or 0) + 1, name=tournament.entrants[n].shown), str(n))
        for n in entrants
    ]
    return _menus(Press("winner", tournament.id, len(tournament.rounds)), tr("Who won?"), options)


def _menus(press: Press, prompt: Text, options: list[tuple[Text, str]]) -> Items:
    """As many as it takes. Each needs an id of its own, so its value is its place until an option is chosen."""
    starts = range(0, len(options), _MOST_OPTIONS)
    return [GameMenu(replace(press, value=str(at)), prompt, options[at : at + _MOST_OPTIONS]) for at in starts]


class TournamentCards:
    """A channel takes only five messages in five seconds, so a round's tables share one card and post nothing else."""

    def __init__(
        self,
        tournaments: Tournaments,
        clock: Clock,
        sender: Sender,
        reposts: Reposts,
        on_channel_lost: Callable[[LiveTournament, Diagnosis], None],
    ) -> None:
        self._tournaments, self._clock = tournaments, clock
        self._sender, self._reposts, self._on_channel_lost = sender, reposts, on_channel_lost

    def on_change(self, live: LiveTournament, before: Tournament) -> None:
        tournament = live.tournament
        if len(tournament.rounds) > len(before.rounds) or (tournament.stage == "over" and not before.ended):
            self._retire_card(live)
        self.show(live)

    def show(self, live: LiveTournament) -> None:
        """Brings the channel up to date, whatever it has missed."""
        tournament = live.tournament
        if _rounds_played(tournament) > live.announced:
            self._send(live, "standings", Urgency.OWN, partial(self._post_standings, live))
        if tournament.stage != "over":
            self._send(
                live, "card", Urgency.NEWS if live.card_id else Urgency.OWN, partial(self._post_card, live), yields=True
            )

    async def standings(self, live: LiveTournament, locale: str, page: int = 0, asker: int | None = None) -> Post:
        """The picture, with its text. Pages are turned privately, from the button under the channel's copy."""
        tournament = live.tournament
        picture = await self._tournaments.picture(tournament, live.venue.guild, locale)
        last = (len(ladder(tournament)) - 1) // ROWS_A_PAGE
        turns = [(tr("Previous"), page - 1), (tr("Next"), page + 1)] if asker else [(tr("Every row"), 0)] * (last > 0)
        items = [
            GameButton(Press("ladder" if asker else "rows", tournament.id, value=str(to)), label)
            for label, to in turns
            if 0 <= to <= last
        ]
        upload = Upload("tournament.png", picture, tr("The tournament's standings, which are also given as text."))
        return Post(page=standings_page(tournament, min(page, last), asker), upload=upload, items=items)

    async def _post_standings(self, live: LiveTournament, channel: Channel) -> None:
        tournament = live.tournament
        if _rounds_played(tournament) > live.announced:
            post = await self.standings(live, channel.locale)
            if any(live.tournament.number_of(entrant.person) is None for entrant in tournament.entrants):
                raise MoreToSend  # someone was forgotten while it was being drawn
            await channel.send(post)
            live.announced = _rounds_played(tournament)
            await self._save(live)

    async def _post_card(self, live: LiveTournament, channel: Channel) -> None:
        tournament, card_id = live.tournament, live.card_id
        if tournament.stage == "over":
            return
        clock = self._clock
        post = Post(page=tournament_card(tournament, clock.unix() - clock.game()), items=self._controls(live))
        if card_id is None:
            live.card_id = await channel.send(post)
            if len(live.tournament.rounds) > len(tournament.rounds) or live.tournament.stage == "over":
                self._retire_card(live)  # it was out of date before it arrived
            await self._save(live)
        elif not await channel.edit(card_id, post) and live.card_id == card_id:
            self._retire_card(live)
            raise MoreToSend

    @staticmethod
    def _controls(live: LiveTournament) -> Items:
        tournament, round = live.tournament, live.tournament.current
        if tournament.ended:
            return []
        items: Items = []
        if round and round.checking:
            longer = tournament_button(tournament, "longer", tr("More time"))
            items += [ready_button(tournament), start_button(tournament) if round.held else longer]
        elif round and tournament.plan.real_tiles:
            items.append(tournament_button(tournament, "roll", tr("Who is here?")))
        elif round:
            items.append(GameButton(Press("grid"), tr("Show my board here")))
        if takes_entries(tournament):
            items.append(tournament_button(tournament, "enter", tr("Join"), ButtonStyle.primary))
        items.append(drop_out_button(tournament))
        if round is None:
            return [*items, start_button(tournament)]
        if tournament.plan.real_tiles:
            return items + winner_menus(tournament, [n for heat in round.heats if not heat.done for n in heat.seats])
        tables = [
            (tr("Final") if round.final else tr("Table {number}", number=index + 1), str(live.tables[key].table.id))
            for index in range(len(round.heats))
            if (key := tournament.heat_key(index)) in live.tables
        ]
        return items + _menus(Press("heat"), tr("Watch a table"), [] if round.checking else tables)

    def _retire_card(self, live: LiveTournament) -> None:
        card_id, live.card_id = live.card_id, None
        if card_id is not None:
            self._send(live, f"old-card-{card_id}", Urgency.CARD, lambda channel: channel.delete(card_id), yields=True)

    def _send(
        self, live: LiveTournament, subject: str, urgency: Urgency, deliver: Deliver, yields: bool = False
    ) -> None:
        async def watched(channel: Channel) -> None:
            try:
                await deliver(channel)
            except DISCORD_FAULTS as error:
                if not diagnose(error).passing:
                    self._on_channel_lost(live, diagnose(error))
                raise

        about = f"tournament {live.tournament.id}: {subject}"  # not read
        post = partial(self._sender.to_channel, live.venue, about, urgency, yields=yields)
        self._reposts.send(about, post, watched)

    async def _save(self, live: LiveTournament) -> None:
        try:
            await self._tournaments.save_card(live)
        except StoreError as error:
            log.warning("tournament %d: could not note which message is its card: %s", live.tournament.id, error)


def _rounds_played(tournament: Tournament) -> int:
    return sum(round.done for round in tournament.rounds)
