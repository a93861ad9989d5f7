"""Turns the referee's ruling into a reply: a verdict, an attempt at a live game, or readings to confirm."""

from dataclasses import replace

from bot.core.actions import action, button_if_id_fits
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import Live, live_games, resume
from bot.core.verdicts import LETTERS, describe, describe_readings, describe_unreadable, show_answer
from bot.reading.referee import (
    Judged,
    NoVerdict,
    OtherTarget,
    Posed,
    Reading,
    Ruling,
    Scene,
    Unreadable,
    Unsure,
    judge_scene,
)
from bot.ui import wording
from bot.ui.messages import Person, Text, say
from bot.ui.reply import Block, Button, Form, Note, Refusal, Reply, Tone, row
from solver import MAX_TEXT, Puzzle, read_answer

_NEEDS_WORKER = Unreadable(NoVerdict.NEEDS_WORKER)


async def ask_referee(app: App, caller: Caller, scene: Scene) -> Ruling:
    """Returns the referee's ruling. Irrational and enormous values are slow to judge, so they go to a worker."""
    ruling = judge_scene(scene)
    if ruling == _NEEDS_WORKER:
        return await app.workers.run(judge_scene, replace(scene, in_worker=True), long_search_by=caller.user_id)
    return ruling


async def reply_to_attempt(app: App, caller: Caller, live: Live, ruling: Ruling) -> Reply:
    """Replies to the caller's own attempt at a live puzzle. The attempt is in `caller.text`."""
    if ruling == _NEEDS_WORKER:
        ruling = await ask_referee(app, caller, Scene(caller.text, puzzle=live.puzzle))
    if isinstance(ruling, Unsure):
        return Reply(_offer_readings(ruling, caller, caller.user_id, [live]), own_work=True)
    if isinstance(ruling, Unreadable):
        return Reply([say("warning", cause=describe_unreadable(ruling)), *live.retry(caller)], own_work=True)
    reply = await live.attempt(app, caller, ruling)
    others = ruling.other_answers if isinstance(ruling, Judged) else 0
    return reply.plus(Note(say("other-answers", count=others))) if others and live.is_personal else reply


async def reply_to_check(app: App, caller: Caller, ruling: Ruling, author: int) -> Reply:
    """Replies to a check of what `author` wrote. Only the caller's own answer can score."""
    if isinstance(ruling, Unreadable):
        raise Refusal(describe_unreadable(ruling))
    games, is_own = await live_games(app, caller), author == caller.user_id
    if isinstance(ruling, Unsure):
        return Reply(_offer_readings(ruling, caller, author, games if is_own else []), private=True, own_work=is_own)
    buttons: list[Button | None] = [check_button(ruling.puzzle)]
    if isinstance(ruling, OtherTarget):
        puzzles = ruling.puzzle, replace(ruling.puzzle, target=ruling.made)
        labels = (say("button-judge-for", target=wording.number(puzzle.target)) for puzzle in puzzles)
        written = str(ruling.answer.expression)
        buttons = [
            verdict_button(label, author, puzzle, written) for label, puzzle in zip(labels, puzzles, strict=True)
        ]
    reply = Reply([*describe(ruling), row(*buttons)])
    live = next((live for live in games if live.owns(ruling)), None)
    if not live:
        return reply
    if is_own:
        return await reply_to_attempt(app, caller, live, ruling)
    return await live.reply_to_others_answer(app, caller, ruling.answer, reply) if live.scores(ruling) else reply


def check_button(posed: Posed | Puzzle) -> Button:
    """Returns a button that opens an answer form. A reply to the button's message is checked against its puzzle."""
    return open_form.button(say("button-check"), posed if isinstance(posed, Posed) else Posed(posed))


def verdict_button(label: Text, author: int, puzzle: Puzzle, written: str) -> Button | None:
    return button_if_id_fits(judge_reading.button(label, author, puzzle, written))


def _offer_readings(unsure: Unsure, caller: Caller, author: int, games: list[Live]) -> list[Block]:
    """Lists the readings, with buttons to judge each one and to edit the last, which is usually the final answer.

    `games` are the games that the author is playing.
    """

    def buttons(reading: Reading, label: Text) -> tuple[Button | None, Button | None]:
        """Returns the Judge and Edit buttons. Steps that are too long for an id become one expression."""
        live = next((live for live in games if live.puzzle.key == reading.puzzle.key), None)
        edit = say("button-edit")
        for written in reading.written.replace(" ", ""), str(reading.answer.expression):
            if live:
                play = author, live.ref, not caller.can_reply_privately, written
                judging, editing = play_reading.button(label, *play), edit_play.button(edit, *play)
            else:
                check = author, reading.puzzle, written
                judging, editing = judge_reading.button(label, *check), edit_reading.button(edit, *check)
            if button_if_id_fits(judging) and button_if_id_fits(editing):
                return judging.with_tone(Tone.MAIN), editing
        return None, check_button(reading.puzzle)

    labels: list[Text] = [*LETTERS] if len(unsure.readings) > 1 else [say("button-judge")]
    judging = [buttons(reading, label)[0] for label, reading in zip(labels, unsure.readings, strict=False)]
    last = max(unsure.readings, key=lambda reading: reading.place)
    return [*describe_readings(unsure), row(*judging, buttons(last, "")[1])]


@action("play.as")
async def play_reading(app: App, caller: Caller, author: int, ref: str, in_the_open: bool, written: str) -> Reply:
    return await send_play.run(app, replace(caller, text=written), author, ref, in_the_open)


@action("play.ed")
async def edit_play(app: App, caller: Caller, author: int, ref: str, in_the_open: bool, written: str) -> Reply:
    live = await _resume_authors_game(app, caller, author, ref)
    return Reply(form=Form(wording.form_title(live.puzzle), send_play.id(author, ref, in_the_open), written))


@action("play.send")
async def send_play(app: App, caller: Caller, author: int, ref: str, in_the_open: bool) -> Reply:
    """Submits a confirmed reading to its game.

    In a race, an answer that the channel can still see counts as public, even if it is confirmed in private.
    """
    live = await _resume_authors_game(app, caller, author, ref)
    ruling = await ask_referee(app, caller, Scene(caller.text, puzzle=live.puzzle))
    if in_the_open and not live.is_personal:
        caller = replace(caller, can_reply_privately=False)
    return await reply_to_attempt(app, caller, live, ruling)


async def _resume_authors_game(app: App, caller: Caller, author: int, ref: str) -> Live:
    if author != caller.user_id:
        raise Refusal(say("reading-not-yours", player=Person(author)), example=False)
    live = await resume(app, caller, ref, was_open=True)
    if live.ref != ref:
        raise Refusal(say("round-moved-on"), example=False)
    return live


@action("check.form")
async def open_form(app: App, caller: Caller, posed: Posed) -> Reply:
    return Reply(form=Form(wording.form_title(posed.puzzle), send_form.id(posed)))


@action("check.send")
async def send_form(app: App, caller: Caller, posed: Posed) -> Reply:
    ruling = await ask_referee(app, caller, Scene(caller.text, parent=posed))
    return replace(await reply_to_check(app, caller, ruling, caller.user_id), private=True)


@action("check.as")
async def judge_reading(app: App, caller: Caller, author: int, puzzle: Puzzle, written: str) -> Reply:
    ruling = await ask_referee(app, caller, Scene(written, puzzle=puzzle))
    return _make_private(await reply_to_check(app, caller, ruling, author), caller, author)


@action("check.ed")
async def edit_reading(app: App, caller: Caller, author: int, puzzle: Puzzle, written: str) -> Reply:
    """Opens a form with the answer and the puzzle, since either may have been misread.

    The reply also has the answer as a spoiler, so that the guard can see what the form reveals.
    """
    filled = f"{written} for {puzzle}"
    form = Form(
        wording.form_title(puzzle), send_edit.id(author, puzzle), filled if len(filled) <= MAX_TEXT else written
    )
    shown = replace(show_answer(read_answer(written, rules=puzzle.rules), puzzle), unasked=False)
    return Reply([shown], form=form, private=True, own_work=author == caller.user_id)


@action("check.edited")
async def send_edit(app: App, caller: Caller, author: int, puzzle: Puzzle) -> Reply:
    ruling = await ask_referee(app, caller, Scene(caller.text, parent=Posed(puzzle)))
    return _make_private(await reply_to_check(app, caller, ruling, author), caller, author)


def _make_private(reply: Reply, caller: Caller, author: int) -> Reply:
    """Makes the reply private, because the author's message may have been removed before others saw the answer."""
    return replace(reply, private=True, own_work=reply.own_work and author == caller.user_id)
