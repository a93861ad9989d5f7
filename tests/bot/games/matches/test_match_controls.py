"""Who may start, change and end a match, and what its buttons do once it has moved on."""

from dataclasses import replace

import pytest

import solver
from bot import routing
from bot.dispatch import respond
from bot.games.matches import buttons, command, lobby
from bot.games.matches.game import GAME
from bot.model.plan import Plan
from bot.storage.servers import Server
from bot.ui.reply import Removal
from tests.bot.replies import keys, refusal, said
from tests.bot.table import GUILD, HOST, Table, text


@pytest.fixture
def table(app):
    return Table(app)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("!match 5 teams", "2 to 4 teams"), ("!match 1 teams", "2 to 4 teams"), ("!match target 1-50 make 7", "two")],
)
async def test_a_match_that_cannot_be_played_is_refused(table, typed, cause):
    assert (cause in text(await table.say(HOST, typed)), table.match) == (True, None)


@pytest.mark.parametrize(("typed", "seconds"), [("1:30", 90), ("2:05 each", 125), ("1.5 min", 90)])
async def test_a_rounds_length_may_be_written_as_a_clock_does(table, typed, seconds):
    await table.say(HOST, f"!match {typed}")
    assert table.match.plan.seconds == seconds


async def test_a_proposal_starts_what_it_showed_and_race_takes_the_servers_rules(table):
    await table.app.db.servers.save(Server(GUILD, rules=(rules := solver.Rules.of("no fractions"))))
    await table.press(HOST, await table.say(HOST, "!match 3 easy rounds pls"), "Start")
    assert table.match.plan == Plan(solver.Deal(rules=rules, level="easy"), 3, 60)
    await table.say(HOST, "!stop")
    await table.act(HOST, command.race_button().id)
    assert table.match.plan == Plan(solver.Deal(rules=rules))


async def test_a_round_needs_the_bot_in_the_server(table):
    outsider = replace(table.caller(HOST), guild_id=None)
    assert await refusal(command.start_plan.run(table.app, outsider, "")) == "round-needs-the-bot"


async def test_a_list_of_one_is_a_challenge_and_a_list_in_a_dm_is_played_by_its_author(app, table):
    await table.act(HOST, command.send_list.id(Plan(seconds=60).code), text="1158")
    assert (table.match.plan.rounds, table.match.plan.seconds, table.match.setter_id) == (1, 300, HOST)
    await table.say(HOST, "!stop")
    alone = Table(app, guild_id=None)
    await alone.say(HOST, "!match 1158; 1199")
    assert "round-answer-alone" in keys(await alone.say(HOST, alone.solution))


async def test_only_the_starter_brings_a_list_of_two_or_more_and_then_cannot_join(table):
    await table.say(HOST, "!match")
    send = lobby.send_list.id(table.match.token)
    assert "Only whoever started" in text(await table.act(1, send, text="1158; 1199", moderates=True))
    assert "at least two" in text(await table.act(HOST, send, text="1158"))
    await table.act(HOST, send, text="1158; 1199")
    assert "You set this one" in text(await table.act(HOST, buttons.join().id))
    await table.act(HOST, lobby.choose.id(table.match.token, "rounds"), choice="5")  # The menu is from before the list.
    assert (table.match.plan.rounds, table.match.players) == (2, {})


async def test_a_single_round_cannot_be_joined(table):
    await table.say(HOST, "!puzzle")
    assert (keys(await table.act(1, buttons.join().id)), table.match.players) == (["warning"], {})


async def test_the_buttons_of_an_earlier_round_do_nothing_to_the_next(table):
    first = await table.begin("!match")
    keypad = await table.press(HOST, first, "Play")
    await table.answer(HOST)
    assert "coming in a moment" in text(await table.press(HOST, first, "Skip"))
    assert "coming in a moment" in text(await table.say(1, "!match"))
    await table.wait(4)
    assert keys(await table.press(HOST, first, "Hint")) == ["round-moved-on"]
    assert not (await table.press(HOST, keypad, "Type")).form
    assert (table.match.number, table.match.round.hints, table.match.round.outcome) == (2, {}, None)


async def test_an_edit_is_not_sent_to_a_later_round(table):
    await table.begin("!match")
    reading = await table.say(HOST, f"half of {table.solution}")
    await table.say(HOST, "!skip")
    await table.wait(11)
    await table.wait(4)
    assert "another has begun" in text(await table.press(HOST, reading, "Edit"))


async def test_a_solution_that_was_left_showing_ends_the_round_once_its_author_sends_it(table):
    await table.begin("!match", 1)
    await table.say(HOST, f"half of {table.solution}", Removal.REFUSED)
    assert table.match.round.outcome is None
    await table.answer(HOST)
    assert (table.match.round.outcome, table.match.players[HOST].points) == ("exposed", 6)


async def test_a_countdown_trial_shows_its_points(app):
    table = Table(app, guild_id=None)
    await table.say(HOST, "!match 2 rounds countdown")
    for _ in range(2):
        await table.say(HOST, table.solution)
    assert said(table.card, "match-points-in-all") == [(20,)]


async def test_a_list_from_any_form_takes_the_servers_rules(table):
    await table.app.db.servers.save(Server(GUILD, rules=(rules := solver.Rules.of("powers"))))
    await table.say(HOST, "!match")
    await table.act(HOST, lobby.send_list.id(table.match.token), text="81 with 3 2 2\n1158")
    assert [task.puzzle.rules for task in table.match.own_list] == [rules, rules]


async def test_coming_nearer_after_a_hint_loses_no_points(table):
    card = await table.begin("!match 500 with 100 5 4 1 2 3 countdown; 1158", 1)
    await table.answer(1, "100*5+4")
    await table.press(1, card, "Hint")
    await table.answer(1, "100*5+1")
    assert (table.match.round.finishes[1].value, table.match.players[1].points) == (501, 7)


async def test_someone_who_only_watches_leaves_room_in_their_team(table):
    await table.begin("!match teams", 1, 2, 3)
    await table.say(1, "!leave")
    await table.say(4, "!join")
    assert table.match.players[4].team == table.match.players[1].team == 1


@pytest.mark.parametrize(("power", "may"), [("moderates", True), ("manages_server", True), ("can_remove", False)])
async def test_a_moderator_may_stop_a_match(table, power, may):
    await table.begin("!match", 1)
    await table.act(1, buttons.stop(table.match).id, **{power: True})
    assert (table.match is None) == may


async def test_a_lobbys_buttons_do_nothing_to_the_next_lobby(table):
    old = await table.say(HOST, "!match")
    await table.say(HOST, "!stop")
    await table.wait(1)
    await table.say(HOST, "!match")
    assert [keys(await table.press(HOST, old, label)) for label in ("Start", "Change")] == [["warning"]] * 2
    assert table.match.stage == "lobby"


async def test_play_on_an_earlier_card_opens_the_current_round(table):
    first = await table.begin("!match 1158; 1199", 1)
    await table.answer(1)
    await table.wait(4)
    assert "1 1 9 9" in text(await table.press(1, first, "Play"))


async def test_a_hint_after_the_bell_costs_nothing(table):
    card = await table.begin("!match", 1)
    await table.press(1, card, "Play")  # The round waits a little longer for an open keypad.
    await table.wait(61)
    await table.press(1, card, "Hint")
    assert (table.match.stage, table.match.round.hints) == ("open", {})


async def test_a_change_keeps_the_teams_that_were_picked_unless_it_changes_their_number(table):
    await table.say(HOST, "!match 3 teams")
    await table.say(1, "!join green")
    for setting, choice, team in ("rounds", "3", 2), ("teams", "4", 1):
        await table.act(HOST, lobby.choose.id(table.match.token, setting), choice=choice)
        assert table.match.players[1].team == team


async def test_a_change_to_a_deal_that_cannot_be_found_is_refused(table):
    await table.app.db.servers.save(Server(GUILD, rules=solver.Rules.of("only -, no brackets")))
    await table.say(HOST, "!match classic")
    reply = await table.act(HOST, lobby.choose.id(table.match.token, "game"), choice="24")
    assert (keys(reply)[0], table.match.plan.deal) == ("warning", solver.Deal())


@pytest.mark.parametrize(("opens", "stage"), [(lobby.open_menus, "open"), (lobby.open_list_form, "lobby")])
async def test_a_lobby_waits_longer_only_while_a_list_is_typed(table, opens, stage):
    await table.say(HOST, "!match")
    await table.act(HOST, opens.id(table.match.token))
    await table.wait(31)
    assert table.match.stage == stage


async def test_a_round_does_not_end_because_everyone_left_and_a_watcher_makes_no_match_ranked(table):
    await table.begin("!match", 1)
    for player in 1, HOST:
        await table.say(player, "!leave")
    assert table.match.stage == "open"
    await table.answer(HOST)
    assert table.match.is_ranked is False


async def test_an_answer_that_is_on_its_way_out_is_not_removed_twice_and_still_scores_for_its_author(table):
    await table.begin("!match 1234; 1158", 1, 2)
    await table.say(1, "half of 1+2+3+4", removal=None)
    assert len(table.match.round.exposures) == 1
    table.channel.removal = Removal.FAILED
    await table.wait(3)
    await table.answer(1, "1+2+3+4")
    assert table.match.players[1].points == 6


async def test_deleting_your_data_leaves_no_trace_of_you_in_an_answer_that_is_showing(table):
    await table.begin("!match 500 with 100 5 4 1 2 3 countdown; 1158", 1, 2)
    for player in 1, 2:
        await table.say(player, f"100*5+{player + 2}", Removal.REFUSED)
        await table.say(player, f"100*5+{player}", removal=None)
    await GAME.forget(table.app, 1, only_name=False)
    round_ = table.match.round
    assert (round_.shown, [one.user_id for one in round_.exposures]) == ({503: 0, 504: 2}, [0, 2])


async def test_the_slash_options_stop_a_match_or_open_the_form_for_a_list(table):
    async def slash(**options):
        caller = table.caller(HOST, can_reply_privately=True)
        return await respond(table.app, caller, routing.for_options(command.match, options))

    assert ((await slash(own=True)).form.fields[0].id, table.match) == ("list", None)
    await slash(rounds=3)
    await slash(stop=True)
    assert table.match.is_stopped
