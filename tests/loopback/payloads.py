"""Discord's JSON, with the fields that discord.py reads."""

from tests.loopback.records import ALL_NEEDED, CONNECT

BOT = 900_000_000_000_000_001  # its user and its application
_LONG_AGO = "2020-01-01T00:00:00+00:00"


def user(id, name, bot=False):
    return {"id": str(id), "username": name, "global_name": name, "discriminator": "0", "avatar": None, "bot": bot}


BOT_USER = user(BOT, "Bananagrams", bot=True)
OWNER = BOT + 1


def application():
    """A new one: public, and with an Add App button that adds only the commands."""
    commands_only = {"scopes": ["applications.commands"], "permissions": "0"}
    return {
        "id": str(BOT),
        "name": "Bananagrams",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(OWNER, "Host"),
        "verify_key": "",
        "install_params": commands_only,
        "integration_types_config": {"0": {"oauth2_install_params": commands_only}},
    }


def member(person):
    return {
        "user": user(person.id, person.name),
        "roles": [],
        "joined_at": _LONG_AGO,
        "flags": 0,
        "permissions": str(person.permissions),
    }


def channel(place):
    if place.guild is None:
        return {"id": str(place.id), "type": 1, "recipients": [user(place.recipient.id, place.recipient.name)]}
    common = {"id": str(place.id), "type": place.kind, "guild_id": str(place.guild), "name": "games"}
    if place.parent:
        state = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": _LONG_AGO, "locked": place.locked}
        counts = {"message_count": 0, "member_count": 1}
        return common | counts | {"parent_id": str(place.parent.id), "owner_id": str(OWNER), "thread_metadata": state}
    denial = {"id": str(BOT), "type": 1, "allow": "0", "deny": str(place.denied)}
    return common | {"position": 0, "permission_overwrites": [denial], "bitrate": 64000, "user_limit": 0}


def guild(id, channels):
    return {
        "id": str(id),
        "name": "Club",
        "unavailable": False,
        "roles": [{"id": str(id), "name": "@everyone", "permissions": str(ALL_NEEDED | CONNECT)}],
        "members": [{"user": BOT_USER, "roles": [], "joined_at": _LONG_AGO, "flags": 0}],
        "channels": [channel(place) for place in channels if not place.parent],
        "threads": [channel(place) for place in channels if place.parent and place.has_bot],
    }


def message(id, place, author, content, **more):
    return {
        "id": str(id),
        "channel_id": str(place.id),
        "author": author,
        "content": content,
        "timestamp": _LONG_AGO,
        "edited_timestamp": None,
        "type": 0,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
    } | more


def attachment(id, name, size, url):
    return {"id": str(id), "filename": name, "size": size, "url": url, "proxy_url": url}


def bot_message(sent):
    files = [attachment(sent.id, name, len(data), f"attachment://{name}") for name, data in sent.files.items()]
    parts = {"embeds": sent.embeds, "components": sent.components, "attachments": files, "flags": sent.flags}
    return message(sent.id, sent.channel, BOT_USER, sent.content, **parts)


def interaction(asked, kind, data, bot_permissions):
    person, place = asked.person, asked.channel
    payload = {
        "id": str(asked.id),
        "application_id": str(BOT),
        "type": kind,
        "token": f"token{asked.id}",
        "version": 1,
        "data": data,
        "channel_id": str(place.id),
        "channel": channel(place),
        "app_permissions": str(bot_permissions & ~place.denied),
        "attachment_size_limit": 10 * 2**20,
    }
    if asked.source:
        payload["message"] = bot_message(asked.source)
    if place.guild is None:
        return payload | {"context": 1, "user": user(person.id, person.name)}
    return payload | {"context": 0, "guild_id": str(place.guild), "member": member(person)}
