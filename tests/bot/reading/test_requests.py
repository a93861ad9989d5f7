"""Requests in plain words, from the message to the reply."""

import pytest

from bot import routing
from bot.core.caller import Caller, Channel
from bot.dispatch import respond
from bot.games.matches.lifecycle import is_open
from bot.gateway.rendering import render_text
from tests.bot.replies import keys, labels, spoilers


async def ask(app, message, *, addressed=True):
    """The name of the request, and its reply."""
    caller = Caller(5, 6, 7, text=message, manages_server=True, find_channel=lambda _: Channel(6, ()))
    request = routing.for_message(app, caller, addressed=addressed)
    return (request.name, await respond(app, caller, request)) if request else (None, None)


def text(reply):
    return render_text(reply.lines, "en").replace("*", "")


@pytest.mark.parametrize(
    ("name", "messages"),
    [
        ("hint", "1158のヒント下さい|1158が分からないのでヒントください|another hint for 1158|one hint for 1158"),
        ("hint", "1158が解けない|1158たすけて|!help me with 1158|solve 1158 with a hint|!make 1158 hint|!1158 hint"),
        ("hint", "steps or a hint for 1158|1158、答えは言わないでヒントだけ|I'm stuck on 1158"),
        ("make", "1158|1158って解ける？|my ticket says 1158|hi! any idea about 1, 1, 5 and 8? I have 2 minutes"),
        ("make", "!make10 1158で|!make10 1158で作れる？|!make10 1 1 5 8で10を作って"),
        ("steps", "walk me through 1158|1158の途中式を教えて"),
        ("ways", "all the solutions for 1158|1158の答えを全部教えて"),
        ("count", "how many ways are there to do 1158?|1158は何通り？"),
        ("targets", "what can 1158 make?|1158で何が作れる？|!targets 24 1158"),
    ],
)
async def test_a_keyword_beside_a_hand_picks_the_command(app, name, messages):
    for message in messages.split("|"):
        found, reply = await ask(app, message)
        assert (found, "with 1 1 5 8" in text(reply)) == (name, True), message


@pytest.mark.parametrize(
    ("name", "messages"),
    [
        ("daily", "whats todays puzzle?|I did the daily in 2:30|今日の問題やりたい"),
        ("train", "can i practice a bit|!train me|!train 初級|カウントダウンの特訓させて"),
        ("stats", "how long is my streak|いま何日連続？"),
        ("hint", "a hint for today's puzzle|今日のヒント|!daily hint"),
        ("setup", "post the daily here at 8:30 london time|what time is the daily posted?|何時に投稿されるの？"),
        ("setup", "毎日の投稿止めて|stop posting the daily|can we get the daily at noon"),
        ("help", "hello|good bot|おやすみ"),
        ("rules", "how do i play|are fractions allowed??"),
    ],
)
async def test_a_keyword_with_no_hand_picks_the_command(app, name, messages):
    for message in messages.split("|"):
        found, reply = await ask(app, message)
        assert (found, "warning" in keys(reply)) == (name, False), message


@pytest.mark.parametrize("message", ["1158, don't tell me the answer", "how do I start 1158", "steps for 1158 later"])
async def test_a_sentence_with_skipped_words_shows_no_solution(app, message):
    _, reply = await ask(app, message)
    assert (spoilers(reply), keys(reply)[0], labels(reply)[::2]) == ([], "as-i-read-it", ["hint", "edit"])


@pytest.mark.parametrize(("message", "target"), [("hard one, 24 using 1158", 24), ("1 1 5 8つかえば10？", 10)])
async def test_a_word_beside_a_hand_adds_no_number_and_takes_none(app, message, target):
    assert f"Make {target} with 1 1 5 8" in text((await ask(app, message))[1])


async def test_a_command_with_skipped_words_shows_the_solution_and_names_them(app):
    _, reply = await ask(app, "!make10 1158 pretty please")
    assert spoilers(reply)
    assert text(reply).startswith("As I read it")
    assert text(reply).endswith("I skipped `pretty please`.")


@pytest.mark.parametrize(
    "message",
    [
        *["lets play a match, 3 rounds", "なんか問題出して", "!match 3 rounds 90", "!match 5", "!match easy pls"],
        *[
            "!puzzle something hard",
            "!puzzle a hard one",
            "we might do a match later",
            "!setup change prefix to $",
            "hide me maybe",
        ],
    ],
)
async def test_nothing_is_started_or_saved_on_a_guess(app, message):
    _, reply = await ask(app, message)
    assert (keys(reply)[0], labels(reply)[-1]) == ("as-i-read-it", "edit")
    assert not app.db.matches.known
    assert (app.db.servers.get(7).prefix, (await app.db.players.get(5)).hidden) == ("!", False)


@pytest.mark.parametrize(
    "message", ["don't stop the match", "the bus stop is far", "should we skip this?", "we give up"]
)
async def test_nothing_is_stopped_or_skipped_on_a_guess(app, message):
    await ask(app, "!puzzle")
    _, reply = await ask(app, message)
    assert is_open(app.db.matches.known[6], app.now())
    await respond(app, Caller(5, 6, 7, manages_server=True), routing.for_button(reply.rows[0].buttons[0].id))
    assert not any(is_open(round_, app.now()) for round_ in app.db.matches.known.values())


@pytest.mark.parametrize(
    "message", ["!top 10 songs", "!setup logs #mod-log", "!play 1158", "gg", "!help music", "!1158"]
)
async def test_another_bots_command_gets_no_reply(app, message):
    _, reply = await ask(app, message, addressed=False)
    assert not reply or not reply.blocks


@pytest.mark.parametrize(
    ("message", "label", "shown"), [("1158 later", 1, "8 ÷"), ("make 1-3 with 1158 later", 0, "3 =")]
)
async def test_the_button_of_an_offer_shows_the_solution_in_private(app, message, label, shown):
    _, offer = await ask(app, message)
    presser = Caller(5, 6, 7, can_reply_privately=True)
    reply = await respond(app, presser, routing.for_button(offer.rows[0].buttons[label].id))
    assert (spoilers(offer), reply.private, shown in text(reply)) == ([], True, True)


async def test_giving_up_on_the_daily_in_words_only_warns(app):
    _, reply = await ask(app, "give up")
    assert (keys(reply), spoilers(reply)) == (["give-up-warning"], [])
    await respond(app, Caller(5, 6, 7, can_reply_privately=True), routing.for_button(reply.rows[0].buttons[0].id))
    assert not spoilers((await ask(app, "give up"))[1])  # The channel can see this reply.


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("!equivalent -1+2+3+6", "minus"),
        ("!equivalent 1/(2-2)", "zero"),
        ("!train 1111", "nothing to practise"),
        ("!setup " + "#a " * 27, "25"),
        ("!setup 9am " + "x" * 200, "200"),
    ],
)
async def test_a_refusal_names_its_cause(app, message, cause):
    _, reply = await ask(app, message)
    assert (keys(reply)[0], cause in text(reply).split("\n")[0]) == ("warning", True)
