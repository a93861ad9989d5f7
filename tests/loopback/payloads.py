"""The least that discord.py needs of each Discord object."""

BOT_ID = 10**17
OWNER_ID = 2
JOINED = "2020-01-01T00:00:00+00:00"


def user(user_id):
    return {
        "id": str(user_id),
        "username": f"u{user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT_ID,
    }


def member(user_id):
    return {"user": user(user_id), "roles": [], "flags": 0, "joined_at": JOINED}


def application():
    blanks = dict.fromkeys(["name", "description", "verify_key"], "")
    public = {"bot_public": True, "bot_require_code_grant": False}
    return {"id": str(BOT_ID), "icon": None, "owner": user(OWNER_ID), "flags": 0, **blanks, **public}


def channel(channel_id):
    return {"id": str(channel_id), "type": 0, "name": "general", "position": 0, "permission_overwrites": []}


def guild(guild_id, permissions):
    """A server with one channel, which shares its id."""
    return {
        "id": str(guild_id),
        "name": "Server",
        "owner_id": str(OWNER_ID),
        "unavailable": False,
        "member_count": 2,
        "preferred_locale": "en-US",
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": str(permissions)}],
        "channels": [channel(guild_id)],
        "members": [member(BOT_ID)],
    }


def message(message_id, channel_id, author_id, content, **more):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": user(author_id),
        "content": content,
        "type": 0,
        "timestamp": JOINED,
        "edited_timestamp": None,
        **{name: [] for name in ("attachments", "embeds", "mentions", "mention_roles", "components")},
        **dict.fromkeys(["tts", "pinned", "mention_everyone"], False),
        **more,
    }


def chat(message_id, guild_id, user_id, content):
    return message(message_id, guild_id, user_id, content, guild_id=str(guild_id), member=member(user_id))


def parts(body):
    for part in body.get("components") or ():
        yield part
        yield from parts(part)


def text(body):
    return body.get("content") or "\n".join(part["content"] for part in parts(body) if "content" in part)


def buttons(body):
    """Those that can be pressed, each as its label and id."""
    pressable = (part for part in parts(body) if part["type"] == 2 and not part.get("disabled"))
    return [(part["label"], part["custom_id"]) for part in pressable]


def button_ids(body):
    return [button_id for _, button_id in buttons(body)]


def trim_ids(body):
    """Discord does not say whether it trims ids, so the loopback assumes that it does."""
    for part in body, *parts(body):
        if "custom_id" in part:
            part["custom_id"] = part["custom_id"].strip()


def press(interaction_id, guild_id, user_id, permissions, message, button_id):
    pressed = {"type": 3, "data": {"custom_id": button_id, "component_type": 2}, "message": message}
    return slash(interaction_id, guild_id, user_id, permissions, "", {}) | pressed


def submission(interaction_id, guild_id, user_id, permissions, form, typed):
    (label,) = form["components"]
    field = {"type": 4, "custom_id": label["component"]["custom_id"], "value": typed}
    data = {"custom_id": form["custom_id"], "components": [{"type": label["type"], "component": field}]}
    return slash(interaction_id, guild_id, user_id, permissions, "", {}) | {"type": 5, "data": data}


def slash(interaction_id, guild_id, user_id, permissions, name, options):
    typed = [{"name": option, "type": 3, "value": value} for option, value in options.items()]
    return {
        "id": str(interaction_id),
        "application_id": str(BOT_ID),
        "type": 2,
        "token": str(interaction_id),
        "version": 1,
        "data": {"id": "3", "name": name, "type": 1, "options": typed},
        "guild_id": str(guild_id),
        "channel": channel(guild_id),
        "member": member(user_id) | {"permissions": "0"},
        "app_permissions": str(permissions),
        "locale": "en-US",
        "context": 0,
        "attachment_size_limit": 10**7,
    }
