"""Showing and changing `/server settings`, and `ping_role`."""

import discord
import pytest

from tests.support.club import text


@pytest.fixture
async def boss(club):
    boss = club.member("Boss", moderator=True)
    club.role = club.guild.create_role("Players", mentionable=True)
    await club.env.settle()
    return boss


def pings(club):
    bodies = [request.json for request in club.env.http_requests if request.method == "POST" and request.json]
    return [body for body in bodies if "<@&" in (body.get("content") or "")]


async def test_all_are_off_at_first_and_each_can_be_set_and_turned_off(club, boss):
    async def off(**options):
        return text(await boss.slash("server settings", **options)).count(": off")

    assert await off() == 3
    assert await off(daily_channel=club.channel, ping_role=club.role, family=True) == 0
    await club.restart()
    assert [await off(turn_off=name) for name in ("family", "ping_role", "daily_channel")] == [1, 2, 3]
    assert "Choose one" in (await boss.slash("server settings", family=True, turn_off="family")).content


async def test_it_takes_manage_server_even_where_the_command_is_open_to_all(club):
    for command in club.env.backend.commands[None].values():
        command["default_member_permissions"] = None
    assert "takes Manage Server" in (await club.member("Ann").slash("server settings", family=True)).content
    assert not club.service.servers.settings(club.guild.id).family


async def test_only_that_role_is_pinged_and_at_most_once_an_hour_across_restarts(club, boss):
    await boss.slash("server settings", ping_role=club.role)
    await club.seat("@everyone", "Bob", name="@here")
    (ping,) = pings(club)
    assert ping["allowed_mentions"] == {"parse": [], "roles": [club.role.id]}
    assert not ping.get("flags")
    await club.wait(3500)
    await club.restart()
    await club.member("Cy", channel=club.guild.create_text_channel("more")).slash("new")
    assert len(pings(club)) == 1
    await club.wait(100)
    await boss.slash("tournament open")
    assert "a tournament has opened" in pings(club)[1]["content"]


async def test_solitaires_recorded_hands_and_a_tournaments_tables_ping_nobody(club, boss):
    people = [club.member(name) for name in ("Ann", "Bob", "Cy")]
    await boss.slash("tournament open")
    await boss.slash("server settings", ping_role=club.role)
    for person in people:
        await person.click(club.last_public(), "Join")
    await boss.slash("tournament start")
    for person in people:
        await person.click(club.last_public(), "I'm ready")
    await club.wait(6)
    assert people[0].racing
    await boss.slash("record", winner=boss, players=f"{boss.mention} {people[0].mention}")
    await boss.slash("new", variant="solitaire")
    assert pings(club) == []


async def test_everyone_is_refused_as_the_role(club, boss):
    assert "never ping everyone" in (await boss.slash("server settings", ping_role=club.guild.default_role)).content


async def test_a_role_that_cannot_be_mentioned_or_has_gone_is_reported(club, boss):
    role = club.guild.create_role("Shy")
    for held in club.env.backend.guilds[club.guild.id].roles.values():
        held.permissions &= ~discord.Permissions(mention_everyone=True, administrator=True).value
    await club.restart()
    assert "I cannot mention it" in text(await boss.slash("server settings", ping_role=role))
    club.env.backend.delete_role(club.guild.id, role.id)
    await club.env.settle()
    assert "role was deleted" in text(await boss.slash("server settings"))
    await boss.slash("new")
    assert pings(club) == []
