"""Each card and verdict of a match says only what is true of that match."""

import pytest

from bot.games.matches import buttons, running
from bot.storage.servers import Server
from tests.bot.replies import keys, labels, said, spoilers
from tests.bot.table import GUILD, HOST, Table, text

COUNTDOWN = "!match 500 with 100 5 4 1 2 3 countdown; 1158"
NOTES = "match-points", "match-countdown", "team-scoring", "round-set-by", "round-unranked", "match-trial"


@pytest.fixture
def table(app):
    return Table(app)


@pytest.mark.parametrize(
    ("command", "guild_id", "notes"),
    [
        ("!match", GUILD, ["match-points"]),
        ("!match teams", GUILD, ["match-points", "team-scoring"]),
        ("!match countdown", GUILD, ["match-countdown"]),
        ("!match hectoc", GUILD, ["match-points"]),
        ("!match make 100", GUILD, ["match-points", "round-unranked"]),
        ("!match 1158; 1199", GUILD, ["round-set-by", "match-points", "round-unranked"]),
        ("!puzzle", GUILD, []),
        ("!match make 7", None, ["match-trial"]),
    ],
)
async def test_the_first_card_explains_its_own_game(app, command, guild_id, notes):
    assert keys(await Table(app, guild_id).say(HOST, command), *NOTES) == notes


@pytest.mark.parametrize(
    ("reads_chat", "can_remove", "in_the_lobby", "in_a_round"),
    [
        (True, True, ["match-typing-removed"], []),
        (True, False, ["match-typing-ends"], ["match-typing-ends"]),
        (False, False, ["round-how-button"], []),
    ],
)
async def test_a_card_promises_only_what_the_bot_can_do(table, reads_chat, can_remove, in_the_lobby, in_a_round):
    def promises():
        return keys(running.open_card(table.app, table.match, can_remove=can_remove), "match-typing", "round-how")

    table.app.reads_chat = reads_chat
    await table.say(HOST, "!match")
    assert promises() == in_the_lobby
    await table.say(HOST, "!start")
    assert promises() == in_a_round


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("!puzzle 1158 pls", "One round of 5 min\nMake **10** with **1 1 5 8**"),
        ("!match 1158 pls", "One round of 5 min\nMake **10** with **1 1 5 8**"),
        ("!match 3 rounds 90", "3 rounds of 1 min 30 s\nMake 10\n"),
        ("!match 3 rounds 91", "3 rounds of 1 min\nMake 91\n"),
        ("!match 3 rounds 30s 90", "3 rounds of 30 s\nMake 90\n"),
        ("!match 3 rounds 7", "3 rounds of 1 min\nMake 7\n"),
        ("!match no teams pls", "5 rounds of 1 min\nMake 10\n"),
    ],
)
async def test_a_proposal_shows_what_it_would_start(table, command, shown):
    assert (shown in text(await table.say(HOST, command)) + "\n", table.match) == (True, None)


@pytest.mark.parametrize(
    ("command", "controls", "again"),
    [
        ("!match", ["play", "hint", "skip", "stop"], "rematch"),
        ("!puzzle", ["play", "type", "hint", "skip"], "next-round"),
        ("!puzzle 100 with 1 2 3 4 5 6 7", ["play", "type", "skip"], "next-round"),
    ],
)
async def test_a_card_has_only_buttons_that_work(table, command, controls, again):
    await table.say(HOST, command)
    await table.say(HOST, "!start")
    assert labels(running.open_card(table.app, table.match, can_remove=True)) == controls
    await table.say(HOST, "!stop")
    assert labels(table.card) == [again]


async def test_the_next_card_has_the_last_result_with_the_winners_answer_and_the_teams(table):
    first = await table.begin("!match 1234; 1199; 1158 teams", 1, 2)
    assert not keys(first, "match-leaders", "match-recap", "list-passed-over")
    await table.answer(1, "4*3*1-2")
    await table.wait(20)
    await table.answer(2, "1+2+3+4")
    assert "match-next-follows" in keys(table.channel.edited[-1])
    await table.wait(4)
    assert [(rank, points) for rank, _, _, points in said(table.card, "match-finish")] == [("🥇", 6), ("🥈", 5)]
    assert [(team.key, points) for _, team, points in said(table.card, "match-row")] == [
        ("team-0", "6"),
        ("team-1", "5"),
    ]
    assert ("4 × 3 × 1 − 2" in text(table.card), "1 2 3 4" in text(table.card)) == (True, False)
    assert not keys(table.card, "list-passed-over")


async def test_a_stop_in_the_last_round_is_not_passed_off_as_the_end(table):
    await table.begin("!match 2 rounds")
    await table.answer(HOST)
    await table.wait(4)
    await table.say(HOST, "!stop")
    assert ("match-podium-follows" in keys(table.channel.edited[-1]), "match-stopped" in keys(table.card)) == (
        True,
        True,
    )


async def test_countdown_lists_values_and_gives_a_distance_only_for_a_sum_that_obeys_the_rules(table):
    await table.begin(COUNTDOWN, 1, 2)
    assert said(await table.answer(1, "100*4"), "round-too-far") == [("100",)]
    assert not said(await table.answer(1, "100*7"), "round-too-far")
    await table.answer(1, "100*5+4")
    assert keys(await table.answer(1, "100*5+4"))[0] == "round-answer-no-better"
    await table.answer(2, "100*5")
    assert keys(await table.answer(2, "100*5"))[0] == "round-answer-again"
    assert [one.solve_seconds for one in table.match.players.values()] == [(), (1,)]
    assert not said(await table.answer(HOST, "100*4"), "round-answer-near")
    await table.wait(64)
    assert [(miss, points) for _, _, miss, points in said(table.card, "match-near")] == [(0, 10), (4, 7)]


async def test_a_miss_under_the_usual_rules_has_no_distance(table):
    await table.begin("!match 1234; 1158", 1)
    reply = await table.answer(1, "1*2*3*4")
    assert (said(reply, "round-too-far"), len(labels(reply))) == ([], 1)
    assert not labels(await table.say(1, "1*2*3*4"))  # Try again would be a button that anyone could press.


async def test_joining_names_the_team_and_offers_the_round_once_it_is_open(table):
    await table.say(HOST, "!match teams")
    early = await table.act(1, buttons.join().id)
    await table.say(HOST, "!start")
    late = await table.act(2, buttons.join().id)
    assert [(keys(reply), labels(reply)) for reply in (early, late)] == [
        (["team-joined"], ["leave"]),
        (["team-joined"], ["play", "leave"]),
    ]


async def test_a_hint_is_charged_only_as_far_as_it_goes_and_says_nothing_of_points_in_a_dm(app, table):
    await table.begin("!match")
    await table.act(HOST, buttons.hint(table.match, table.match.round, 9).id)
    assert table.match.round.hints == {HOST: 2}
    await table.say(HOST, "!stop")
    alone = Table(app, guild_id=None)
    hint = await alone.press(HOST, await alone.say(HOST, "!puzzle"), "Hint")
    assert (bool(spoilers(hint)), keys(hint, "round-hint-cost")) == (True, [])
    assert keys(await alone.answer(HOST))[0] == "round-answer-alone"


@pytest.mark.parametrize(("command", "guild_id"), [("!match 2 rounds", GUILD), ("!match 1158; 1199", None)])
async def test_only_a_dealt_trial_sets_a_personal_best(app, command, guild_id, monkeypatch):
    monkeypatch.setattr(app.db.bests, "add", lambda *_: pytest.fail("A best was stored."))
    table = Table(app, guild_id)
    await table.say(HOST, command)
    await table.say(HOST, "!start")
    for _ in range(2):
        await table.answer(HOST)
        await table.wait(4)
    assert "match-over" in keys(table.card)


async def test_the_servers_language_beats_the_one_that_a_match_began_in(table):
    await table.say(HOST, "!match")
    await table.say(HOST, "!start")
    await table.app.db.servers.save(Server(GUILD, language="ja"))
    assert (await table.say(HOST, table.solution)).language == "ja"
