"""The setup panel says only what is true of the server."""

from dataclasses import replace
from datetime import timedelta

import pytest

from bot.commands import setup
from bot.core.caller import Caller, Channel
from bot.gateway.rendering import render_text
from bot.ui.reply import Menu, Note, Refusal
from tests.bot.replies import keys, labels, said

GUILD = 1
CHANNELS = {"<#5>": Channel(5, ()), "<#6>": Channel(6, ()), "<#7>": Channel(7, (), parent_id=6)}
ADMIN = Caller(2, 5, GUILD, manages_server=True, find_channel=CHANNELS.get, can_ping=lambda *_: True)


def chosen(panel):
    return [menu.chosen for menu in panel.controls if isinstance(menu, Menu)]


def seeing(*channels):
    return replace(ADMIN, find_channel={f"<#{channel.id}>": channel for channel in channels}.get)


async def test_a_new_server_is_offered_this_channel_at_nine_and_no_zone(app):
    panel = await setup.open_panel.run(app, ADMIN)
    assert (chosen(panel), labels(panel)) == (["5", "09:00", "", "auto", ""], ["turn-on"])
    assert keys(panel) == ["setup-title", "setup-not-started", "setup-prefix", "setup-rules"]


async def test_each_menu_offers_and_shows_the_servers_own_setting(app):
    panel = await setup.save.run(app, ADMIN, "on <#6> 12:30 Asia/Kathmandu ja ping <@&77>")
    assert (chosen(panel), labels(panel)) == (["6", "12:30", "Asia/Kathmandu", "ja", "77"], ["turn-off"])
    menus = [menu for menu in panel.controls if isinstance(menu, Menu) and menu.choices]
    assert all(menu.chosen in [choice.value for choice in menu.choices] for menu in menus)


@pytest.mark.parametrize(
    ("changes", "line"),
    [("prefix ?", "`?`, in every channel"), ("only <#6>", "`!`, in <#6>"), ("prefix off", "Prefix: off")],
)
async def test_the_prefix_is_shown_with_where_it_works(app, changes, line):
    assert line in render_text((await setup.save.run(app, ADMIN, changes)).lines, "en")


@pytest.mark.parametrize(("before", "changes", "after"), [("ja", "auto", None), ("en", "prefix ?", "en")])
async def test_a_japanese_admin_does_not_override_the_choice_of_language(app, before, changes, after):
    await setup.save.run(app, ADMIN, before)
    await setup.save.run(app, replace(ADMIN, language="ja", can_reply_privately=True), changes)
    assert app.db.servers.get(GUILD).language == after


async def test_a_permission_that_posting_needs_is_refused_and_any_other_is_small_print(app):
    with pytest.raises(Refusal) as refused:
        await setup.save.run(app, seeing(Channel(5, ("send_messages",), parent_id=6)), "on 9:00 Tokyo")
    assert "Send Messages in Threads" in render_text([refused.value.cause], "en")
    panel = await setup.save.run(app, seeing(Channel(5, ("attach_files",), parent_id=6)), "on 9:00 Tokyo")
    assert said(panel, "setup-without-attach_files")[0][0].key == "permission-attach_files"
    panel = await setup.open_panel.run(app, seeing(Channel(5, ("send_messages", "attach_files"))))
    assert [isinstance(line, Note) for line in panel.lines if keys([line], "setup-without")] == [False, True]
    assert said(panel, "setup-without-send_messages")[0][0].key == "permission-send_messages"


async def test_a_channel_that_is_gone_is_named_but_an_idle_thread_is_not(app):
    await setup.save.run(app, ADMIN, "on <#7> 9:00 Tokyo")
    assert chosen(await setup.save.run(app, seeing(Channel(6, ())), "10:00"))[:2] == ["7", "10:00"]
    assert "warning" in keys(await setup.open_panel.run(app, seeing(Channel(5, ()))))
    with pytest.raises(Refusal):
        await setup.save.run(app, seeing(Channel(5, ())), "11:00")


async def test_a_post_that_is_overdue_is_not_promised_for_the_past(app):
    await setup.save.run(app, ADMIN, "on 13:00 UTC")
    app.now.now += timedelta(hours=3)
    assert said(await setup.open_panel.run(app, ADMIN), "setup-next")[0][0].when == app.now()
