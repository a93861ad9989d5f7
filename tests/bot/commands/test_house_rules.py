"""House rules in the chat. tests/solver has the mathematics."""

import pytest

import solver
from bot.cli.terminal import Terminal
from bot.ui import wording
from bot.ui.messages import LANGUAGES, translate
from tests.bot.world import buttons, text_of


@pytest.fixture
def say(app, tmp_path):
    return Terminal(app, "en", tmp_path).say


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_can_be_typed_as_it_is_shown(language):
    for word in solver.RULE_WORDS:
        assert solver.read_rules(translate(wording.rule(word), language)) == solver.Rules.of(word)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("!make 952 with 25 50 75 100 3 6 countdown", "= 952"),
        ("!make 100 with 123456789 in order joins", "= 100"),
        ("!make 1-100 with 2027 anything", "Page 1 of"),
        ("!make 2027 with 1234567890", "= 2027"),
        ("!make 85 with 1234 powers roots factorials", "I found no solution. One could still exist"),
        ("!make 84-87 with 1234 powers roots factorials", "I found no solution for: 85, 86"),
        ("!make 999 with 1 1 2 2 3 3 countdown", "Impossible.\nThe nearest is 81"),
        ("!steps 6 with 000 factorials", "3! = 6"),
        ("!hint 1111 joins", "Write some digits together"),
        ("!hint 952 with 25 50 75 100 3 6", "💡 1."),
        ("!count 1234 powers", "cannot be counted"),
        ("!equivalent 2^3+1", "only under the classic rules"),
        ("!check √5×√5×2×1 for 1255 roots", "✅"),
        ("!check √5×2×1+5 for 1255 roots", "❌ That makes about"),
        ("!check 3²+1*1 for 1123", "the house rule `powers`"),
        ("!check 11-1*1 for 1111", "the house rule `joins`"),
        ("!check 100+3 for 103 with 100 3 25 50 75 6 countdown", "✅"),
        ("!check 3/6*100 for 50 with 100 3 25 6 countdown", "must be a whole number"),
        ("!check K+A-2*2 for K A 2 2", "✅"),
    ],
)
async def test_through_the_chat(say, typed, said):
    assert said in await say(typed)


async def test_an_enormous_power_is_never_called_right(say):
    assert (await say("!check 9^9^9^9 for 9999 powers"))[0] in "⚠❌"


async def test_an_impossible_hand_offers_to_bend_the_rules(world):
    assert "joins\n11 − 1 × 1 = 10" in text_of(await world.press(await world.say("!make10 1111"), "Bend the rules"))
    assert "Bend the rules" not in buttons(await world.say("!make10 1111 powers"))


async def test_a_servers_rules_hold_for_checks_but_not_for_solving_or_the_daily(world):
    await world.say("!setup rules powers", world.admin)
    assert text_of(await world.say("!check 3^2+1*1 for 1123")).startswith("✅")
    assert text_of(await world.say("!check 3^2+1*1 for 1123 classic")).startswith("⚠")
    assert "powers" not in text_of(await world.say("!make10 1123"))
    assert text_of(await world.slash("daily", answer="4^2-9+6")).startswith("⚠")
    assert "🔥1" in text_of(await world.press(await world.say("!check (6-4)/2+9 for 6294"), "Show the verdict"))


async def test_rules_are_suggested_one_after_another(world):
    async def suggested(typed):
        return [choice["value"] for choice in await world.alice.autocomplete(world.channel, "make10", "rules", typed)]

    assert {"powers", "countdown", "no ÷"} <= set(await suggested(""))
    assert await suggested("powers jo") == ["powers joins"]


async def test_a_small_hand_under_costly_rules_takes_the_slow_lane(say, app, monkeypatch):
    lanes, run_cached = [], app.workers.run_cached

    def spy(*arguments, **options):
        lanes.append(options["is_long"])
        return run_cached(*arguments, **options)

    monkeypatch.setattr(app.workers, "run_cached", spy)
    for typed in "!make10 3478", "!make10 3478 anything", "!steps 952 with 25 50 75 100 3 6 countdown":
        await say(typed)
    assert lanes == [False, True, False]
