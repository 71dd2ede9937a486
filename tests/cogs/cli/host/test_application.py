"""What `setup` does to the application in Discord's portal, and what `doctor` says of it."""

import re

import pytest

from tests.loopback import payloads
from tests.loopback.records import ALL_NEEDED, ATTACH_FILES, EMBED_LINKS, SEND_MESSAGES


def mends(output):
    return re.findall(r"^MEND  (.*)", output, re.MULTILINE)


def edits(discord):
    return [request for request in discord.requests if request.method == "PATCH"]


async def test_set_up_mends_the_install_settings_that_doctor_finds_wrong(discord, command):
    status, output = await command("doctor")
    assert status == 1
    assert "run `setup`" in mends(output)[0]
    status, output = await command("setup", typed="\n")
    assert status == 0
    assert "Public Bot is on: anyone can add" in output
    wanted = {"scopes": ["applications.commands", "bot"], "permissions": ALL_NEEDED}
    assert discord.application["integration_types_config"] == {"0": {"oauth2_install_params": wanted}}
    status, output = await command("doctor")
    assert status == 0
    assert "ok    Add App on its profile adds the bot" in output
    assert "note  Public Bot is on" in output
    await command("setup", typed="\n")
    assert len(edits(discord)) == 1


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"bot_public": False}, "Public Bot is off"),
        ({"custom_install_url": "https://example.org/add"}, "your own link"),
    ],
)
async def test_a_private_bot_or_a_link_of_the_hosts_own_is_left_alone(discord, command, settings, said):
    discord.application |= settings
    for name in ("setup", "doctor"):
        status, output = await command(name, typed="\n")
        assert status == 0
        assert said in output
    assert edits(discord) == []


async def test_set_up_goes_on_if_the_install_settings_are_refused(discord, command, tmp_path, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN")
    discord.fail("PATCH", status=400, code=50035)
    status, output = await command("setup", typed=f"{discord.token}\n")
    assert status == 0
    assert "To set them yourself" in output
    assert "oauth2/authorize" in output
    assert discord.token in (tmp_path / "settings.env").read_text()


SHORT = {"scopes": ["bot"], "permissions": str(ALL_NEEDED & ~ATTACH_FILES)}


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"integration_types_config": {"0": {"oauth2_install_params": SHORT}}}, "one of its permissions"),
        ({"bot_public": False, "bot_require_code_grant": True}, "Requires OAuth2 Code Grant"),
        ({"bot_public": False, "interactions_endpoint_url": "https://example.org"}, "Interactions Endpoint URL"),
    ],
)
async def test_doctor_names_a_setting_that_would_stop_the_bot(discord, command, settings, advice):
    discord.application |= settings
    (mend,) = mends((await command("doctor"))[1])
    assert advice in mend


async def test_doctor_asks_for_a_contact_and_a_privacy_policy_until_it_has_them(discord, command, monkeypatch):
    assert (await command("doctor"))[1].count("note  Discord requires") == 2
    monkeypatch.setenv("BANANAGRAMS_CONTACT", "host@example.org")
    discord.application["privacy_policy_url"] = "https://example.org/privacy"
    assert "Discord requires" not in (await command("doctor"))[1]


@pytest.fixture
def owner(discord):
    discord.application["bot_public"] = False
    return discord.person("Host", discord.channel(), id=payloads.OWNER)


async def test_a_trial_posts_edits_and_deletes_a_card_and_writes_to_the_owner(discord, command, owner):
    status, output = await command("doctor", "--try", owner.channel.id)
    assert status == 0
    steps = re.findall(r"^ok    (\w+) .* took \d+ ms\.$", output, re.MULTILINE)
    assert steps == ["Posting", "Editing", "Deleting", "Opening", "Sending"]
    (card,) = (message for message in discord.messages.values() if message.channel is owner.channel)
    assert card.files["board.png"].startswith(b"\x89PNG")
    assert card.labels == ["Play a solitaire"]
    assert card.edited_at
    assert card.deleted
    assert "board.png" in owner.last.files
    assert discord.gateway.identifies == 0


async def test_a_trial_writes_to_the_owner_of_a_team(discord, command, owner):
    lead = discord.person("Lead")
    discord.application["team"] = {"id": "7", "name": "T", "icon": None, "members": [], "owner_user_id": str(lead.id)}
    await command("doctor", "--try", owner.channel.id)
    assert (len(lead.dms), len(owner.dms)) == (1, 0)


async def test_a_trial_says_why_each_step_failed(discord, command, owner):
    discord.deny(owner.channel, ATTACH_FILES)
    discord.fail("POST", f"/channels/{owner.dm.id}/messages", status=403, code=20026)
    status, output = await command("doctor", "--try", owner.channel.id)
    posting, sending = mends(output)
    assert status == 1
    assert "Attach Files" in posting
    assert "quarantined" in sending


async def test_a_trial_names_a_wrong_channel(command, owner):
    (mend,) = mends((await command("doctor", "--try", 12345))[1])
    assert "the channel does not exist" in mend


@pytest.mark.parametrize(
    "form",
    [
        "<#{channel}>",
        "https://discord.com/channels/{guild}/{channel}",
        "https://ptb.discord.com/channels/{guild}/{channel}/7",
    ],
)
async def test_a_trial_takes_a_mention_or_a_link(command, owner, form):
    assert (await command("doctor", "--try", form.format(guild=owner.channel.guild, channel=owner.channel.id)))[0] == 0


@pytest.mark.parametrize(
    "arguments", [("doctor", "--try", "#general"), ("forget-server", "Club"), ("forget-server", "<#7>")]
)
async def test_a_name_in_place_of_an_id_is_told_how_to_copy_one(command, arguments):
    status, output = await command(*arguments)
    assert status == 2
    assert "Developer Mode" in output


@pytest.mark.parametrize("in_thread", [False, True])
async def test_a_trial_names_a_permission_that_new_would_ask_for(discord, command, owner, in_thread):
    discord.deny(owner.channel, EMBED_LINKS)
    place = discord.thread(owner.channel) if in_thread else owner.channel
    (mend,) = mends((await command("doctor", "--try", place.id))[1])
    assert "without Embed Links." in mend


async def test_a_trial_passes_in_a_thread_of_a_read_only_channel(discord, command, owner):
    discord.deny(owner.channel, SEND_MESSAGES)
    assert (await command("doctor", "--try", discord.thread(owner.channel).id))[0] == 0


@pytest.mark.parametrize("name", ["setup", "doctor"])
async def test_the_host_is_told_in_which_file_to_put_a_contact(command, tmp_path, name):
    assert f"BANANAGRAMS_CONTACT=you@example.org in {tmp_path / 'settings.env'}" in (await command(name))[1]
