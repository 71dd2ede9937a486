"""/record: a hand played with real tiles."""

import re
from dataclasses import dataclass

import discord
from discord import app_commands
from discord.app_commands import Range

from cogs.commands.base import GameCog, refusable, tell
from cogs.commands.options import VARIANT_CHOICES, BestOf
from cogs.commands.records.confirming import Confirming
from cogs.delivery.transport.answer import answer_to
from cogs.delivery.transport.permissions import require_seen_here
from cogs.service.clock import Clock
from cogs.service.people.flood_limit import HEAVY, FloodLimit
from cogs.service.tables.seating import Seating
from engine.actions.records.recording import recorded_rules
from engine.actions.tables.guests import guest_name, same_name
from engine.commands import Record
from engine.replies import Refusal
from engine.rules import MAX_PEOPLE
from engine.text import described, sentences, tr
from engine.value import replace
from engine.views.public import table_view
from render.records.standings import where_recorded

_MENTION = re.compile(r"<@!?(\d{1,19})>")


@dataclass
class Recording(GameCog):
    """Enters a hand."""

    clock: Clock
    flood_limit: FloodLimit
    seating: Seating
    confirming: Confirming

    @app_commands.command(
        description=described("Enter a hand played with real tiles into the series here"), extras={"public": True}
    )
    @app_commands.describe(
        players=described("Everyone on Discord who played, as @mentions"),
        winner=described("Who won"),
        guests=described("Anyone who played and has no Discord, such as: Gran, Tim. The hand is then unranked"),
        guest_winner=described("In place of winner, the guest who won"),
        variant=described("The table's, or Standard"),
        enable_peel=described("Was peeling on?"),
        enable_dump=described("Was dumping on?"),
        tiles_remaining=described("One number for each player, in the same order and with guests last, such as 0 4 7"),
        seconds=described("How long it took; a solitaire's result"),
        best_of=described("The length of the series, if this hand starts one"),
        new_series=described("Start a separate series, even if one is open here"),
    )
    @app_commands.choices(variant=VARIANT_CHOICES)
    @app_commands.guild_only()
    @refusable
    async def record(
        self,
        interaction: discord.Interaction,
        players: str,
        winner: discord.User | None = None,
        guests: Range[str, 1, 400] | None = None,
        guest_winner: Range[str, 1, 100] | None = None,
        variant: str | None = None,
        enable_peel: bool | None = None,
        enable_dump: bool | None = None,
        tiles_remaining: str | None = None,
        seconds: Range[int, 1, 86400] | None = None,
        best_of: BestOf | None = None,
        new_series: bool = False,
    ) -> None:
        answer = answer_to(interaction)
        await self.flood_limit.admit(answer.person, min(HEAVY, players.count("@")))
        venue, people = answer.venue, await _people(interaction, players, winner)
        toggles = {"enable_peel": enable_peel, "enable_dump": enable_dump}
        rules, remaining = recorded_rules(None, variant, **toggles), _numbers(tiles_remaining)
        names, won = _guests_and_winner(guests, winner, guest_winner)
        command = Record(answer.person, tuple(people.items()), won, rules, remaining, seconds, answer.moderator, names)
        series = None if new_series else self.seating.series_for(venue, command)
        if series:
            command = replace(command, rules=recorded_rules(series.table.rules, variant, **toggles))
        else:
            await require_seen_here(interaction)
        live, reply = await self.seating.record(venue, command, best_of, separate=new_series)
        if not reply.ok:
            await tell(answer, live, reply)
            return
        view, result = table_view(live.table, self.clock.game()), live.table.results[-1]
        note = where_recorded(view, result, joined=series is live)
        await answer.send(await self.confirming.post(live, result.number, note))


def _guests_and_winner(
    guests: str | None, winner: discord.User | None, guest_winner: str | None
) -> tuple[tuple[str, ...], int | str]:
    """A lone guest who won need not be listed too."""
    names = tuple(guest_name(name) for name in (guests or "").split(",") if name.strip())
    if winner and not guest_winner:
        return names, winner.id
    if winner or not guest_winner:
        raise Refusal(tr("Say who won: give `winner`, or for a guest `guest_winner`, but not both."))
    won = guest_name(guest_winner)
    names = names or (won,)
    return names, next((name for name in names if same_name(name, won)), won)


async def _people(interaction: discord.Interaction, players: str, winner: discord.User | None) -> dict[int, str]:
    """Their ids and names, in the order given."""
    ids = [int(person) for person in _MENTION.findall(players)]
    if not ids or re.search(r"\w", re.sub(r"\band\b", "", _MENTION.sub("", players))):
        mentions = tr("Give `players` as @mentions only: type @ and pick each person from the list.")
        raise Refusal(sentences(mentions, tr("Anyone with no Discord goes under `guests`.")))
    if len(set(ids)) < len(ids) or len(ids) > MAX_PEOPLE or max(ids) >= 2**63:
        raise Refusal(tr("Name each player once, and at most {most}.", most=MAX_PEOPLE))
    if (winner and winner.bot) or (interaction.client.user and interaction.client.user.id in ids):
        raise Refusal(tr("Bots do not play with real tiles."))
    known = {user.id: user.display_name for user in (interaction.user, winner) if user}
    return {person: known.get(person) or await _name(interaction, person) for person in ids}


async def _name(interaction: discord.Interaction, person: int) -> str:
    # Discord usually sends the details of whoever a text option mentions, but does not promise to.
    resolved = dict(interaction.data or {}).get("resolved", {})
    assert isinstance(resolved, dict)
    assert interaction.guild is not None
    if str(person) in resolved.get("members", {}):
        user = resolved["users"][str(person)]
        return str(resolved["members"][str(person)].get("nick") or user.get("global_name") or user["username"])
    try:
        return (await interaction.guild.fetch_member(person)).display_name
    except discord.NotFound:
        raise Refusal(tr("One of those players is not in this server.")) from None


def _numbers(text: str | None) -> tuple[int, ...] | None:
    if text is None:
        return None
    parts = re.findall(r"[^\s,;]+", text)
    if not parts or not all(re.fullmatch(r"[0-9]{1,3}", part) for part in parts):
        raise Refusal(tr("Give `tiles_remaining` as whole numbers, one for each player, such as `0 4 7`."))
    return tuple(map(int, parts))
