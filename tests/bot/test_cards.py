"""What the cards of a round or a match say."""

import pytest

from bot.games.rounds import cards
from bot.games.rounds.cards import Abilities
from bot.storage.plans import Plan
from bot.storage.rounds import Outcome, Round
from bot.storage.scores import Finish, Scorer
from bot.ui import wording
from bot.ui.messages import Moment, Person, say, translate
from bot.ui.reply import Note
from solver import read_deal
from tests.bot.replies import at, keys, labels, said, spoilers

SINGLE = Round(5, 1, (1, 1, 5, 8), 10, 5, at(0), at(60), "en", solution="ours", outcome=Outcome.SOLVED)
MATCH = SINGLE._replace(plan=Plan(rounds=2, seconds=60))
COUNTDOWN = SINGLE._replace(plan=Plan(read_deal("countdown"), 2, 60))
TRIAL, LOBBY = MATCH._replace(guild_id=None), MATCH._replace(number=0)
ABLE, CANNOT_REMOVE, DEAF = Abilities(True, True), Abilities(True, False), Abilities(False, False)


def scorer(user_id=7, points=3, *, number=1, place=1, value=10, hidden=False):
    return Scorer(Finish(number, user_id, place, points, 20, value, f"by {user_id}", False), None, hidden)


@pytest.mark.parametrize(
    ("round_", "abilities", "notes"),
    [
        (SINGLE, ABLE, "round-hint-cost round-how"),
        (SINGLE, DEAF, "round-hint-cost round-how-button"),
        (SINGLE._replace(is_challenge=True), ABLE, "round-set-by round-hint-cost round-how"),
        (SINGLE._replace(plan=Plan(read_deal("11"))), ABLE, "round-hint-cost round-unranked round-how"),
        (SINGLE._replace(guild_id=None), ABLE, "round-how"),
        (TRIAL, ABLE, "match-trial round-how"),
        (TRIAL._replace(number=2), ABLE, ""),
        (LOBBY, ABLE, "match-points round-hint-cost match-typing-removed"),
        (COUNTDOWN._replace(number=0), CANNOT_REMOVE, "match-countdown round-hint-cost match-typing-ends"),
        (MATCH, ABLE, "match-until-all-solve"),
        (MATCH, DEAF, "match-until-all-solve"),
        (COUNTDOWN, CANNOT_REMOVE, "match-until-the-bell match-typing-ends"),
    ],
)
def test_a_card_explains_only_the_rules_that_apply(round_, abilities, notes):
    card = cards.open_card(round_, [], 1, abilities)
    assert keys([line for line in card.lines if isinstance(line, Note)]) == notes.split()


def test_a_card_counts_this_rounds_scorers_and_names_the_three_leaders_of_earlier_rounds():
    scorers = [*(scorer(user_id, points=user_id) for user_id in (1, 2, 3, 4)), scorer(1, 9, number=2)]
    card = cards.open_card(MATCH._replace(number=2), scorers, 6, ABLE)
    assert said(card, "match-solved-count") == [(1, 6)]
    assert [(player.id, points) for _, player, points in said(card, "match-row")] == [(4, 4), (3, 3), (2, 2)]
    assert keys(cards.open_card(TRIAL._replace(number=2), scorers, 1, ABLE), "match-") == ["match-title"]


def test_a_countdown_card_does_not_say_whether_anyone_has_made_the_target():
    assert keys(cards.open_card(COUNTDOWN, [scorer()], 2, ABLE), "match-s") == ["match-scored-count"]


@pytest.mark.parametrize(
    ("round_", "scorers", "lines", "solution"),
    [
        (SINGLE, [scorer()], "round-won", "by 7"),
        (SINGLE._replace(outcome=Outcome.EXPOSED), [scorer()], "round-won", "by 7"),
        (SINGLE._replace(outcome=Outcome.TIMED_OUT), [], "round-timed_out", "ours"),
        (TRIAL, [scorer()], "round-solved-alone", "by 7"),
        (MATCH, [scorer(), scorer(8, place=2)], "match-finish match-finish", "by 7"),
        (MATCH._replace(outcome=Outcome.TIMED_OUT), [scorer()], "round-timed_out match-finish", "by 7"),
        (MATCH._replace(number=2, outcome=Outcome.SKIPPED), [scorer()], "round-skipped", "ours"),
        (COUNTDOWN, [scorer()], "match-near", "ours"),
        (COUNTDOWN._replace(guild_id=None), [scorer()], "round-solved-alone", "ours"),
        (COUNTDOWN._replace(guild_id=None, nearest=9), [scorer(value=9)], "match-near round-no-exact", "ours"),
        (TRIAL._replace(outcome=Outcome.STOPPED), [scorer(place=0, value=12)], "round-stopped match-near", "ours"),
    ],
)
def test_a_result_says_who_scored_and_shows_the_winners_solution_or_else_the_bots(round_, scorers, lines, solution):
    result = cards.describe_result(round_, scorers)
    assert keys(result, "round-", "match-") == lines.split()
    assert [line.hidden for line in spoilers(result)] == [wording.equation(solution, round_.nearest or 10)]


def test_a_result_lists_the_nearest_first_and_names_nobody_who_is_hidden():
    scorers = [scorer(7, place=0, value=4), scorer(8, place=0, value=12, hidden=True)]
    rows = said(cards.describe_result(COUNTDOWN, scorers), "match-near")
    assert [(player, miss) for player, _, miss, _ in rows] == [(say("someone"), 2), (Person(7), 6)]


@pytest.mark.parametrize(("players", "others"), [(30, []), (31, [(1,)])])
def test_a_result_and_a_podium_name_thirty_players(players, others):
    scorers = [scorer(place, place=place) for place in range(1, players + 1)]
    result, podium = cards.describe_result(MATCH, scorers), cards.podium_card(MATCH, scorers, None)
    assert len(said(result, "match-finish")) == len(said(podium, "match-row")) == 30
    assert said(result, "match-others") == said(podium, "match-others") == others


def test_a_result_says_what_follows():
    stopped = LOBBY._replace(outcome=Outcome.STOPPED)
    last_lines = [keys(cards.result_card(one, []))[-1] for one in (LOBBY, stopped, MATCH, MATCH._replace(number=2))]
    assert last_lines == ["match-begun", "match-cancelled", "match-next-follows", "match-podium-follows"]
    single = cards.result_card(SINGLE, [])
    assert (keys(single)[0], labels(single)) == ("round-over", ["next-round"])


def test_a_podium_adds_up_each_players_rounds_and_equal_points_share_a_rank():
    scorers = [scorer(7, 5), scorer(8, 4), scorer(9, 6), scorer(8, 2, number=2)]
    rows = said(cards.podium_card(MATCH, scorers, None), "match-row")
    ranked = [(translate(rank, "en"), player.id, points) for rank, player, points in rows]
    assert ranked == [("🥇", 8, 6), ("🥇", 9, 6), ("🥉", 7, 5)]


def test_a_podium_says_why_a_match_ended_early():
    last = MATCH._replace(number=2)
    podiums = [cards.podium_card(one, [], None) for one in (last, MATCH, last._replace(outcome=Outcome.STOPPED))]
    assert [keys(podium)[1:] for podium in podiums] == [["match-nobody"], ["match-idle"], ["match-stopped"]]


def test_a_time_trial_counts_the_time_of_solved_rounds_and_tells_a_record_from_a_best():
    last, scorers = TRIAL._replace(number=2), [scorer(points=10), scorer(points=7, number=2, place=0)]
    endings = [keys(cards.podium_card(last, scorers, best))[2:] for best in (None, (9, True), (9, False))]
    assert endings == [[], ["trial-record"], ["trial-best"]]
    countdown = last._replace(plan=COUNTDOWN.plan)
    podium = cards.podium_card(countdown, scorers, None)
    assert said(podium, "trial-result") == [(1, 2, wording.duration(20))]
    assert said(podium, "match-points-in-all") == [(17,)]
    assert not said(cards.podium_card(countdown, [], None), "match-points-in-all")


def test_a_card_shows_stars_only_for_a_hand_that_is_rated():
    for stars in 0, 3:
        lines = cards.open_card(SINGLE._replace(stars=stars), [], 0, ABLE).lines
        assert (say("round-ends", ends=Moment(SINGLE.ends_at)) in lines) == (not stars)
