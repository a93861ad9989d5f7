"""The rules of matches: players, scoring, copies, teams and a host's own puzzles."""

from dataclasses import replace
from datetime import timedelta

import pytest

import solver
from bot import routing
from bot.commands import privacy
from bot.core.commands import COMMANDS
from bot.dispatch import respond
from bot.games.matches import own_lists, scoring
from bot.games.matches.command import open_list_form
from bot.model.plan import Plan
from bot.storage.servers import Server
from bot.ui.reply import Removal
from tests.bot.replies import keys, labels, said, spoilers
from tests.bot.table import GUILD, HOST, Table, open_round, text

COUNTDOWN = "!match 952 with 25 50 75 100 3 6 countdown; 1158"


@pytest.fixture
def table(app):
    return Table(app)


def podium(reply):
    rows = said(reply, "match-row")
    return [(rank, getattr(player, "id", None) or player.key, points) for rank, player, points in rows]


async def test_the_board_gains_what_the_podium_shows_and_everyone_who_joined_is_on_it(table):
    await table.begin("!match 2 rounds 24", 1, 2, 3)
    for player in 1, 2, HOST, 3:
        await table.answer(player)
    await table.wait(4)
    await table.answer(3)  # Nobody else touches the second round.
    await table.say(3, "!leave")
    await table.say(4, "!join")
    await table.wait(64)
    assert podium(table.card) == [("🥇", 3, 9), ("🥈", 1, 6), ("🥉", 2, 5), ("`4`", HOST, 4), ("·", 4, 0)]
    assert await table.board() == {3: 9, 1: 6, 2: 5, HOST: 4}
    assert "match-unranked" not in keys(table.card) and not table.match


async def test_a_match_is_unranked_if_its_first_round_ends_with_one_player(table):
    await table.begin("!match 2 rounds")
    await table.answer(HOST)
    await table.wait(4)
    await table.answer(1)
    await table.wait(64)
    assert ("match-unranked" in keys(table.card), await table.board()) == (True, {})


@pytest.mark.parametrize(("chatter", "is_idle"), [(1, False), (9, True)])
async def test_a_match_is_idle_only_if_no_player_types_anything_for_two_rounds(table, chatter, is_idle):
    await table.begin("!match", 1)
    for _ in range(2):
        assert await table.say(chatter, "hmm, tough one") is None
        await table.wait(64)
    assert ("match-idle" in keys(table.card)) == is_idle


async def test_someone_who_only_watches_is_not_waited_for(table):
    await table.begin("!match", 1)
    await table.answer(HOST)
    assert not table.match.round.outcome
    await table.say(1, "!leave")
    assert table.match.round.outcome == "solved"


async def test_the_next_card_and_the_podium_repeat_the_last_result(table):
    await table.begin("!match 2 rounds 24")
    for following in "match-title", "match-over":
        verdict = await table.say(HOST, table.solution)
        assert (verdict.is_brief, verdict.is_outdated()) == (True, False)
        await table.wait(3)
        assert not verdict.is_outdated()
        await table.wait(1)
        assert keys(table.card, "match-finish", following) == ["match-finish", following]
        assert len(spoilers(table.card)) == 1 and verdict.is_outdated()


@pytest.mark.parametrize("removal", [Removal.FAILED, None], ids=["failure", "crash"])
async def test_while_an_answer_is_late_only_its_rearrangements_do_not_score(table, removal):
    await table.begin("!match 1234; 1158", 1, 2, 3, 4, 5)
    table.channel.removal = Removal.FAILED
    await table.say(1, "1*2*3+4", removal)
    await table.wait(2)
    assert "round-answer-scores" in keys(await table.answer(2, "1*2*3+4"))
    await table.app.db.refresh()
    await table.wait(1)
    assert "round-answer-shown" in keys(await table.answer(3, "4+(3*1)*2"))
    assert "round-answer-scores" in keys(await table.answer(4, "1+2+3+4"))
    table.channel.removal = Removal.DONE
    await table.wait(1)
    assert "round-answer-scores" in keys(await table.answer(5, "1*2*3+4"))


async def test_a_late_answer_that_can_never_be_removed_ends_the_round(table):
    await table.begin("!match", 1)
    table.channel.removal = Removal.REFUSED
    await table.say(1, table.solution, None)
    await table.wait(3)
    assert table.match.round.outcome == "exposed"


@pytest.mark.parametrize(
    ("one", "other", "is_the_same"),
    [
        ("(9-6)*(4-2)", "(2-4)*(6-9)", True),
        ("8/(4/9)-8", "9*8/4-8", True),
        ("2*3+4*1", "(2*3+4)*1", False),
        ("2^3", "3^2", False),
    ],
)
def test_which_answers_are_rearrangements(one, other, is_the_same):
    assert (
        len({scoring.arrangement(solver.read_answer(each).expression) for each in (one, other)}) == 1
    ) == is_the_same


async def test_a_refused_card_is_tried_again_and_then_the_match_stops(table):
    await table.begin("!match")
    await table.answer(HOST)
    table.channel.refuses = True
    await table.wait(4)
    table.channel.refuses = False
    await table.wait(3)
    assert said(table.card, "match-title") == [(2, 5)]
    await table.answer(HOST)
    table.channel.refuses = True
    for seconds in 4, 3, 3:
        await table.wait(seconds)
    assert not table.match


@pytest.mark.parametrize("trouble", ["refuses", "fails"])
async def test_stop_frees_the_channel_at_once(table, trouble):
    await table.begin("!match")
    await table.answer(HOST)
    setattr(table.channel, trouble, True)
    await table.wait(4)
    await table.say(1, "!join")
    assert keys(await table.say(1, "!stop")) == ["warning"]
    await table.say(HOST, "!stop")
    assert "round-title" in keys(await table.say(1, "!puzzle"))


async def test_a_message_is_tried_again_only_while_its_nonce_lasts(table):
    await table.say(HOST, "!puzzle")
    table.channel.fails = True
    for seconds in 300, 90:
        await table.wait(seconds)
        assert table.match
    await table.wait(1)
    assert not table.match


async def test_the_short_commands_are_silent_unless_a_match_is_on(table):
    for word in "join", "leave", "start", "skip", "stop", "参加":
        assert not (await table.say(HOST, f"!{word}")).blocks
    lobby = await table.say(HOST, "!match")
    for other_bots in "!skip this song", "!play":
        assert not (await table.say(HOST, other_bots)).blocks
    for word in "start", "skip", "stop", "leave":
        assert not (await table.say(9, f"!{word}")).blocks  # A bystander may be speaking to a music bot.
    await table.say(1, "！参加")
    assert keys(await table.say(1, "!start")) == ["warning"]
    await table.say(HOST, "!start")
    assert (table.match.playing, table.match.number) == ([HOST, 1], 1)
    assert "closed" in text(await table.press(HOST, lobby, "Start"))
    assert "ask-stop" in keys(await table.say(HOST, "!stop the match"))
    await table.say(HOST, "!skip")
    assert table.match.round.outcome == "skipped"


async def test_a_team_can_be_named_after_join(table):
    await table.say(HOST, "!match 3 teams")
    await table.say(1, "!join team green")
    await table.say(2, "！参加 青")
    offer = await table.say(3, "!join red maybe")
    assert {user_id: one.team for user_id, one in table.match.players.items()} == {HOST: 0, 1: 2, 2: 1}
    await table.press(3, offer, "Pick a team", "0")
    assert table.match.players[3].team == 0


@pytest.mark.parametrize(("command", "seconds"), [("!match", [120, 60]), ("!match 45s", [45, 45])])
async def test_the_usual_length_follows_the_game_that_is_chosen(table, command, seconds):
    menus = await table.press(HOST, await table.say(HOST, command), "Change")
    for game, expected in zip(["countdown", "24"], seconds, strict=True):
        await table.press(HOST, menus, "Game", game)
        assert table.match.plan.seconds == expected


async def test_a_long_podium_ends_with_its_winners(table):
    await table.begin("!match", *range(1, 20))
    await table.answer(7)
    await table.say(HOST, "!stop")
    assert podium(table.card)[0] == podium(table.card)[-1] == ("🥇", 7, 6)


async def test_only_the_starter_changes_the_lobby(table):
    lobby = await table.say(HOST, "!match")
    assert keys(await table.press(1, lobby, "Change")) == ["warning"]
    await table.wait(20)
    menus = await table.press(HOST, lobby, "Change")
    for label, choice in {"Level": "hard", "Game": "24", "Rounds": "3", "Length": "45", "Teams": "2"}.items():
        assert keys(await table.press(1, menus, label, choice)) == ["warning"]
        await table.press(HOST, menus, label, choice)
    await table.wait(29)
    assert (table.match.plan, table.match.stage) == (Plan(solver.Deal(24, level="hard"), 3, 45, 2), "lobby")
    assert "2 teams" in text(table.channel.edited[-1])


async def test_a_hint_costs_a_point_stays_on_the_keypad_and_outlasts_deleting(table):
    card = await table.begin("!match", 1, 2)
    hint = await table.press(1, card, "Hint")
    await table.press(1, hint, "Next hint")
    await table.press(1, card, "Hint")
    assert len(spoilers(await table.press(1, hint, "Play"))) == 2
    assert "privacy-hint-kept" in keys(await table.act(1, privacy.decide.id(1, True)))
    await table.answer(1)
    assert table.match.players[1].points == 4


async def test_hiding_and_deleting_reach_a_match(table):
    await table.begin("!match 2 rounds", 71717171, 82828282)
    for player in 71717171, 82828282:
        await table.answer(player)
    assert (await table.app.db.matches.export(71717171))[0]["points"] == 6
    await table.say(71717171, "!privacy hide")
    await table.act(82828282, privacy.decide.id(82828282, True))
    assert "player71717171" not in repr(table.match) and not await table.app.db.matches.with_user(82828282)
    await table.answer(HOST)
    assert table.match.round.finishes[HOST].place == 2


async def test_countdown_scores_by_distance_and_runs_to_the_bell(table):
    await table.begin(COUNTDOWN, 1, 2)
    near = solver.solve_range([25, 50, 75, 100, 3, 6], 941, 963, rules="countdown")
    near = {miss: near[952 - miss] or near[952 + miss] for miss in range(12)}
    assert "11 away" in text(await table.answer(1, str(near[11])))
    for miss, points in (10, 5), (6, 5), (5, 7), (7, 7), (0, 10):
        await table.answer(1, str(near[miss]))
        assert table.match.players[1].points == points
    await table.answer(2)
    assert await table.say(2, "50-50") is None
    assert not table.match.round.outcome


async def test_a_team_scores_the_mean_of_those_in_it_when_the_round_opened(table):
    lobby = await table.say(HOST, "!match 3 teams 2 rounds 24")
    for player, team in (1, "0"), (2, "2"), (2, "0"), (3, "1"):
        await table.press(player, lobby, "Pick a team", team)
    await table.press(HOST, lobby, "Start")
    await table.press(1, lobby, "Pick a team", "1")
    for player in 1, 4, 3:  # Player 4 joins the smallest team in play, too late for this round.
        await table.answer(player)
    await table.say(2, "!leave")
    assert {key: one.team for key, one in table.match.players.items()} == {HOST: 0, 1: 0, 2: 0, 3: 1, 4: 1}
    await table.wait(64)
    for player in HOST, 4:
        await table.answer(player)
    await table.wait(64)
    assert podium(table.card)[:2] == [("🥇", "team-1", "6.5"), ("🥈", "team-0", "5")]
    assert await table.board() == {4: 10, 1: 6, HOST: 6, 3: 4}


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        ("1158, 24 with 3388", 2),
        ("3, 4, 7, 8", 1),
        ("3, 4, 7, 8; 1, 1, 5, 8", 2),
        ("1158、3388で24\n1199", 3),
        ("24, 1158", 1),
        ("for my class: 1158, 3478 please", 2),
        ("\n1. 1158\n2. 24 with 3388", 2),
    ],
)
def test_what_separates_puzzles(typed, count):
    assert len(own_lists.split(typed)) == count


async def test_a_hosts_list_is_removed_unranked_and_never_shown_ahead(table):
    lobby = await table.say(HOST, "!match 1158, 24 with 3388 30s")
    assert lobby.if_not_deleted and "1 1 5 8" not in text(lobby)
    await table.press(1, lobby, "Join")
    await table.press(2, lobby, "Join")
    await table.press(HOST, lobby, "Start")
    assert "1 1 5 8" in text(table.card) and "3 3 8 8" not in repr(table.channel.sent + table.channel.edited)
    assert keys(await table.answer(HOST)) == ["round-answer-own"]
    assert "3" not in str([one.get("puzzle") for one in await table.app.db.matches.export(HOST)])
    await table.answer(1)
    await table.wait(34)
    await table.answer(2)
    await table.say(HOST, "!skip")
    await table.wait(4)
    assert (podium(table.card), await table.board(), labels(table.card)) == ([("🥇", 1, 6), ("🥇", 2, 6)], {}, [])


@pytest.mark.parametrize(
    ("listed", "named"), [("1158; 1111", "1 1 1 1"), ("1158; 7 with 2469", "2 4 6 9"), ("1158; 1199; hmm", "hmm")]
)
async def test_a_puzzle_that_cannot_be_played_is_refused_by_name(table, listed, named):
    reply = await table.say(HOST, f"!match {listed}")
    assert (keys(reply), named in text(reply), table.match) == (["warning", "list-still-showing"], True, None)


@pytest.mark.parametrize("has_lobby", [False, True])
async def test_a_refused_list_names_each_fault_and_can_be_edited(table, has_lobby):
    if has_lobby:
        offer = await table.press(HOST, await table.say(HOST, "!match"), "Change")
        form = (await table.press(HOST, offer, "My own puzzles")).form
    else:
        form = (await table.act(HOST, open_list_form.id(Plan().code))).form
    refused = await table.act(HOST, form.id, text="1111\n1158\n0000")
    assert ("1 1 1 1" in text(refused), "1 1 5 8" in text(refused), "0 0 0 0" in text(refused)) == (True, False, True)
    again = (await table.press(HOST, refused, "Edit")).form
    assert again.fields[0].filled == "1111\n1158\n0000"
    assert not (await table.act(1, open_list_form.id(Plan().code))).form.fields[0].filled
    await table.act(HOST, again.id, text="1199\n1158")
    assert len(table.match.own_list) == 2
    assert not (await table.press(HOST, refused, "Edit")).form.fields[0].filled


@pytest.mark.parametrize(
    ("command", "rules"),
    [("!puzzle", ["powers"]), ("!puzzle 1158", ["powers"]), ("!match 1158; 1199 classic", ["powers", "classic"])],
)
async def test_a_puzzle_that_names_no_rules_takes_the_servers(table, command, rules):
    await table.app.db.servers.save(Server(GUILD, rules=solver.Rules.of("powers")))
    await table.say(HOST, command)
    assert [str(task.puzzle.rules) for task in table.match.own_list or [table.match.round.task]] == rules


async def test_a_list_is_at_most_twenty_and_comes_to_a_slash_command_only_by_the_form(table):
    assert "from 1 to 20" in text(await table.say(HOST, "!match " + "1158;" * 21))
    caller = table.caller(HOST, can_reply_privately=True)
    offer = await respond(table.app, caller, routing.for_options(COMMANDS["match"], {"deal": "1158; 1199"}))
    assert (offer.private, table.match) == (True, None)
    await table.act(HOST, (await table.press(HOST, offer, "My own puzzles")).form.id, text="1158\n1199\n3478")
    assert table.match.plan.rounds == 3


async def test_a_listed_puzzle_that_has_become_the_daily_is_left_out_or_gives_no_hint(table):
    table.app.now.now = table.app.now.now.replace(hour=23, minute=59, second=30)
    card = await table.begin("!match 8246; 2468; 1158", 1)
    await table.wait(31)
    assert not spoilers(await table.press(1, card, "Hint"))
    await table.wait(40)
    assert ("1 1 5 8" in text(table.card), "list-passed-over" in keys(table.card)) == (True, True)


async def test_a_time_trial_sets_a_best_only_if_every_round_is_solved_sooner(app):
    table, results = Table(app, guild_id=None), []
    for seconds in 20, 30, 20, None, 10:
        await table.say(HOST, "!match 2 rounds")
        for _ in range(2):
            await table.wait(seconds or 60)
            if seconds:
                await table.say(HOST, table.solution)
        results.append(keys(table.card, "trial-record", "trial-best"))
    assert results == [["trial-record"], ["trial-best"], ["trial-best"], [], ["trial-record"]]


async def test_a_time_trial_with_a_hint_sets_no_best(app):
    table = Table(app, guild_id=None)
    await table.press(HOST, await table.say(HOST, "!match 2 rounds"), "Hint")
    for _ in range(2):
        await table.say(HOST, table.solution)
    assert keys(table.card, "trial-") == ["trial-result"]


async def test_no_list_cuts_a_tie(table):
    await table.begin(COUNTDOWN, *range(1, 10))
    for player in range(1, 8):
        await table.answer(player)
    await table.wait(64)
    assert (said(table.card, "match-scorers"), podium(table.card)) == ([(7,)], [("🥇", "match-tied", 10)])


@pytest.mark.parametrize(
    ("words", "is_ranked"),
    [
        ("", True),
        ("24", True),
        ("krypto", True),
        ("countdown", True),
        ("hectoc", True),
        ("5", False),
        ("komachi", False),
        ("1-8", False),
        ("countdown 500", False),
    ],
)
def test_only_usual_deals_are_ranked(words, is_ranked):
    match = replace(open_round(1, 7, solver.Puzzle([1, 1, 5, 8])), plan=Plan(solver.read_deal(words)))
    assert (scoring.can_be_ranked(match), scoring.can_be_ranked(replace(match, guild_id=None))) == (is_ranked, False)


@pytest.mark.parametrize(
    ("plan", "code"),
    [
        (Plan(), ",,0,1,300"),
        (Plan(solver.read_deal("24 hard powers"), 3, 90), "24,hard,64,3,90"),
        (Plan(solver.read_deal("krypto"), 5, 120), "1~25,,2048,5,120,5,1,25,"),
        (Plan(rounds=5, seconds=60, teams=3), ",,0,5,60,,,,,3"),
    ],
)
def test_a_plans_code_keeps_its_form(plan, code):
    assert (plan.code, Plan.from_code(code)) == (code, plan)


async def test_a_round_and_its_next_button_keep_their_language(table):
    table.caller = lambda user_id, usual=table.caller, **details: usual(
        user_id, language="ja" if user_id == HOST else "en", **details
    )
    await table.say(HOST, "！早解き")
    won = await table.say(1, table.solution)
    table.app.memory.clear()
    assert (won.language, (await table.press(1, won, "Next")).language, table.match.language) == ("ja", "ja", "ja")


async def test_a_clock_that_is_put_back_holds_up_no_round(table):
    await table.say(HOST, "!puzzle")
    table.app.now.now -= timedelta(days=1)
    await table.wait()
    assert not table.match


async def test_a_komachi_match_keeps_its_hand_draws_its_target_and_has_hints(table):
    card, first = await table.begin("!match komachi"), table.match.round.task.puzzle
    assert spoilers(await table.press(HOST, card, "Hint"))
    assert "round-answer-scores" in keys(await table.answer(HOST))
    await table.wait(4)
    second = table.match.round.task.puzzle
    assert (second.numbers, second.target != first.target) == (tuple(range(1, 10)), True)


async def test_a_round_that_has_ended_takes_only_a_right_answer(app):
    table = Table(app, guild_id=None)
    for message in "!puzzle 1234", "!stop", "!train 24 with 1234":
        await table.say(HOST, message)
    assert keys(await table.say(HOST, "1+2+3+4"))[0] == "round-answer-late"
    assert "train-solved" in keys(await table.say(HOST, "1*2*3*4"))
