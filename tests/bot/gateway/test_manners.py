"""A good guest in a busy server."""

import discord
import pytest

from bot.cli.terminal import Terminal
from bot.core.cooldown import Cooldown
from tests.bot.world import TODAY, day_of, text_of, ways

FOR_ANOTHER_BOT = [
    *["!play some song", "!help music", "!help ban", "!daily claim", "!daily {friend}", "!top xp", "!top songs"],
    *["!stats server", "!check balance", "!check {friend}", "!setup welcome", "!setup logs #general", "!setup general"],
    *["!setup rules #general", "!privacy settings", "!leaderboard xp", "!ban {bot}", "?help", "!helper", "！天気"],
]


async def test_another_bots_commands_get_no_reply_and_cost_no_cooldown(world):
    world.app.cooldown = Cooldown()
    for message in FOR_ANOTHER_BOT * 2:
        typed = message.format(friend=world.bob.mention, bot=world.env.bot.user.mention)
        assert await world.say(typed, world.admin) is None, typed
    assert "= 10" in text_of(await world.say("!solve 3478", world.admin))


@pytest.mark.parametrize("typo", ["!top wek", "!privacy exprt", "!setup Tokio", "!check 1158"])
async def test_a_slip_in_one_of_ours_is_explained(world, typo):
    assert text_of(await world.say(typo, world.admin)).startswith("⚠")


async def test_an_unknown_word_beside_a_time_is_named(world):
    assert text_of(await world.say("!setup 9:00 Atlantis", world.admin)).endswith("I skipped `atlantis`.")


async def test_the_prefix_and_channels_survive_a_restart_and_help_teaches_them(world):
    games = world.guild.create_text_channel("games")
    await world.say("!setup prefix ?", world.admin)
    await world.say(f"?setup only {games.mention}", world.admin)
    await world.restart()
    thread = await world.thread(games)
    assert [await world.say("?help"), await world.say("!help", channel=games)] == [None, None]
    for channel in games, thread:
        assert "`?daily`" in text_of(await world.say("？ｈｅｌｐ", channel=channel)).replace("今日の問題", "daily")
    assert "`/daily`" in text_of(await world.slash("help"))
    assert "`?hint 3478`" in text_of(await world.say("?hint x", channel=games))

    assert await world.say("?setup everywhere") is None
    await world.say("?setup everywhere", world.admin)
    await world.say("?setup prefix off", world.admin)
    assert await world.say("?help") is None
    assert "`/make target:7" in text_of(await world.say(f"{world.env.bot.user.mention} help make"))


@pytest.mark.parametrize("prefix", ["", "make", "/", "@", "a b!", "`", "toolong!"])
async def test_a_prefix_that_could_not_work_is_refused(world, prefix):
    assert text_of(await world.say(f"!setup prefix {prefix}", world.admin)).startswith("⚠")


IN_JAPANESE = {
    "！ヘルプ": "遊ぶ",
    "！ヘルプ　ヒント": "最後の計算",
    "！ヒント３４７８": "分数",
    "！作る　３３８８で２４": "= 24",
    "！テンパズル　３４７８": "= 10",
    "！途中式　１２３４で７": "= 7",
    "！何通り　１２３４": "48",
    "！解き方　１２３４　順番どおり": "やさしい順",
    "！並べ替え　１＋２＋３": "並べ方",
    "！答え合わせ　１１５８で　８÷（１ー１÷５）": "✅",
    "！集計　１〜９で２４": "難問",
    "！今日の問題": "3月8日(月)",
    "！早解き　むずかしい": "早解き",
    "！試合　３問": "出題中",
    "！成績": "連続",
    "！ランキング通算": "通算",
    "！プライバシー　非表示": "表示しない",
}


async def test_every_command_can_be_typed_in_japanese_and_is_answered_in_it(world):
    for typed, said in IN_JAPANESE.items():
        assert said in text_of(await world.say(typed)), typed
    assert "Make" in text_of(await world.say("!make10 3478"))
    for typed in (
        "毎朝９時　大阪",
        "ルール　累乗あり",
        f"{world.channel.mention}　のみ",
        "どこでも",
        "プレフィックス　？",
    ):
        assert text_of(await world.say(f"！設定　{typed}", world.admin)).startswith("✅"), typed
    assert "を作る" in text_of(await world.say("?make10 3478"))


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("can you make 24 with 3 3 8 8?", "**24** with **3 3 8 8**"),
        ("help me make 7 with 1234 please", "**7** with **1 2 3 4**"),
        ("切符が3478だった！", "**3 4 7 8**"),
        ("is 8/(1-1/5) right?", "✅"),
        ("hello there", "help"),
        ("top of the morning", "As I read it"),
        ("!play", "help"),
    ],
)
async def test_a_dm_or_a_mention_always_gets_an_answer(world, said, answer):
    await world.alice.send_dm(said)
    assert answer in text_of(world.alice.user.dm_channel.last_message)
    assert answer in text_of(await world.say(f"{world.env.bot.user.mention} {said}"))


async def test_a_command_mended_by_an_edit_is_answered_and_scores_once(world):
    message = await world.alice.send(world.channel, "!mkae10 3478")
    for _ in range(2):
        await world.alice.edit(message, "!make10 3478")
    assert ["= 10" in text_of(reply) for reply in world.from_bot()] == [True]
    await world.env.advance_time(301)
    await world.alice.edit(message, "!make10 1158")
    assert len(world.from_bot()) == 1

    message = await world.alice.send_dm(f"!daily {ways()[0]}")
    await world.alice.user.edit(message, f"!daily {ways()[0]} = 10")
    assert "already found" in text_of(world.alice.user.dm_channel.last_message)
    assert (await world.db.players.get(world.alice.id)).ways == 1


@pytest.mark.parametrize("idle", [False, True])
async def test_a_thread_can_hold_the_daily(world, idle):
    thread = await world.thread(world.channel)
    await world.say("!setup 13:00 UTC", world.admin, thread)
    if idle:
        await world.env.bot.get_channel(thread.id).edit(archived=True)
    await world.wait(hours=1)
    assert day_of(thread.last_message) == TODAY


@pytest.mark.parametrize("idle", [False, True])
async def test_a_thread_has_pictures_though_its_parent_denies_send_messages(world, idle):
    thread = await world.thread(world.channel_without("send_messages"))
    assert "Attach Files" not in text_of(await world.say("!setup 13:00 UTC", world.admin, thread))
    assert (await world.say("!daily", channel=thread)).attachments
    if idle:
        await world.env.bot.get_channel(thread.id).edit(archived=True)
    await world.wait(hours=1)
    assert len(world.posts(thread)) == 1


@pytest.mark.parametrize("in_a_thread", [False, True])
@pytest.mark.parametrize("moderates_here", [False, True])
async def test_a_moderators_rights_go_by_channel(world, moderates_here, in_a_thread):
    elsewhere = world.guild.create_role("mods", permissions=discord.Permissions(manage_messages=not moderates_here))
    carol = world.guild.add_member(world.env.create_user("carol"), roles=[elsewhere])
    here = discord.PermissionOverwrite(manage_messages=moderates_here)
    channel = world.guild.create_text_channel("games", overwrites={elsewhere: here})
    if in_a_thread:
        channel = await world.thread(channel)
    await world.say("!match", channel=channel)
    await carol.send(channel, "!match stop")
    assert any("called off" in text_of(message) for message in world.from_bot(channel)) == moderates_here


async def test_boards_print_escaped_names_and_leave_out_those_who_have_left(world):
    tricky = world.guild.add_member(world.env.create_user("carol"), nick="**<@1>** [a](http://b)")
    for who in world.alice, world.bob, tricky:
        await world.slash("daily", who, answer=ways()[0])
    world.guild.remove_member(world.bob)
    board = text_of(await world.say("!top"))
    assert r"\*\*\<\@1\>\*\* \[a\]\(http\:\/\/b\)" in board
    assert ("alice" in board, "bob" in board) == (True, False)


async def test_a_friends_stats_are_shown_unless_they_are_hidden(world):
    await world.slash("daily", world.bob, answer=ways()[0])
    for reply in await world.say(f"!stats {world.bob.mention}"), await world.slash("stats", player=world.bob):
        assert ("bob" in text_of(reply), "Streak **1**" in text_of(reply)) == (True, True)
    await world.say("!privacy hide", world.bob)
    assert text_of(await world.say(f"!stats {world.bob.mention}")).startswith("⚠")
    await world.slash("daily", world.bob, answer=ways()[1])
    assert [member["name"] for member in (await world.db.players.export(world.bob.id))["members"]] == [None]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("!make 3600 with 1,200 3", "`1,200` is one number or several"),
        ("!steps 24 3 3 8 8", "the target, or one of the numbers"),
        ("!steps 3388 24", "the target, or one of the numbers"),
        ("!make 10", "⚠"),
        ("!count24 3 3 8 8", "Make **24** with **3 3 8 8**"),
        ("!steps make 7 with 1234", "Make **7** with **1 2 3 4**"),
        ("!steps 3388 for 24", "Make **24** with **3 3 8 8**"),
        ("!make 25 50 75 100 3 6 target 952", "= 952"),
        ("!make103478", "Make **10** with **3 4 7 8**"),
        ("!hint3478 in order", "Make **10** with **3 4 7 8**"),
        ("!make10 car 4172", "Make **10** with **4 1 7 2**"),
        ("!make10 12a4", "`12a4`"),
    ],
)
async def test_every_command_shares_one_grammar(app, tmp_path, typed, said):
    assert said.replace("**", "") in await Terminal(app, "en", tmp_path).say(typed)
