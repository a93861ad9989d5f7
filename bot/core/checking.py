"""Turns a ruling into a reply: a verdict, a go at a live game, or readings with their buttons."""

from dataclasses import replace

from bot.core.actions import action, if_it_fits
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import Live, live_games
from bot.core.verdicts import LETTERS, as_read, cause_of, describe, describe_readings
from bot.reading.referee import NoVerdict, OtherTarget, Posed, Reading, Ruling, Scene, Unreadable, Unsure, rule
from bot.ui import wording
from bot.ui.messages import Text, say
from bot.ui.reply import Block, Button, Form, Refusal, Reply, Tone, row
from solver import MAX_TEXT, Puzzle, read_answer

_NEEDS_WORKER = Unreadable(NoVerdict.NEEDS_WORKER)


async def ask_referee(app: App, caller: Caller, scene: Scene) -> Ruling:
    """Irrational and enormous values are judged in a worker. All else is instant."""
    ruling = rule(scene)
    if ruling == _NEEDS_WORKER:
        return await app.workers.run(rule, replace(scene, in_worker=True), heavy_for=caller.user_id)
    return ruling


async def settle(app: App, caller: Caller, live: Live, ruling: Ruling) -> Reply:
    """The reply to a caller's own go at a live puzzle, which is in their text."""
    if ruling == _NEEDS_WORKER:
        ruling = await ask_referee(app, caller, Scene(caller.text, puzzle=live.puzzle))
    if isinstance(ruling, Unsure):
        return Reply(_readings(ruling, caller.user_id), private=True, earned=True)
    if isinstance(ruling, Unreadable):
        return Reply([say("warning", cause=cause_of(ruling)), *live.retry(caller)], private=True, earned=True)
    return await live.attempt(app, caller, ruling)


async def reply_to(app: App, caller: Caller, ruling: Ruling, author: int) -> Reply:
    """The reply to a check of what `author` wrote. Only the caller's own answer can score."""
    if isinstance(ruling, Unreadable):
        raise Refusal(cause_of(ruling))
    if isinstance(ruling, Unsure):
        return Reply(_readings(ruling, author), private=True, earned=author == caller.user_id)
    buttons: list[Button | None] = [offer(ruling.puzzle)]
    if isinstance(ruling, OtherTarget):
        puzzles = ruling.puzzle, replace(ruling.puzzle, target=ruling.made)
        labels = (say("button-judge-for", target=wording.number(puzzle.target)) for puzzle in puzzles)
        written = str(ruling.answer.expression)
        buttons = [
            verdict_button(label, author, puzzle, written) for label, puzzle in zip(labels, puzzles, strict=True)
        ]
    reply = Reply([*describe(ruling), row(*buttons)])
    live = next((live for live in await live_games(app, caller) if live.owns(ruling)), None)
    if not live:
        return reply
    if author == caller.user_id:
        return await live.attempt(app, caller, ruling)
    return await live.on_a_friends_answer(app, caller, ruling.answer, reply) if live.scores(ruling) else reply


def offer(posed: Posed | Puzzle) -> Button:
    """A button to try a puzzle. It also lets a reply to its message be checked against that puzzle."""
    return open_form.button(say("button-check"), posed if isinstance(posed, Posed) else Posed(posed))


def verdict_button(label: Text, author: int, puzzle: Puzzle, written: str) -> Button | None:
    return if_it_fits(judge_reading.button(label, author, puzzle, written))


def _readings(unsure: Unsure, author: int) -> list[Block]:
    """Edit opens the message's last answer, which is most often the one that its author ended on."""
    labels: list[Text] = [*LETTERS] if len(unsure.readings) > 1 else [say("button-judge")]
    buttons = [
        verdict_button(label, author, reading.puzzle, _for_button(reading, author))
        for label, reading in zip(labels, unsure.readings, strict=False)
    ]
    last = max(unsure.readings, key=lambda reading: reading.place)
    editing = if_it_fits(edit_reading.button(say("button-edit"), author, last.puzzle, _for_button(last, author)))
    judging = [button.toned(Tone.MAIN) for button in buttons if button]
    return [*describe_readings(unsure), row(*judging, editing or offer(last.puzzle))]


def _for_button(reading: Reading, author: int) -> str:
    """Steps that are too long for an id are put together as one expression."""
    steps = reading.written.replace(" ", "")
    return steps if verdict_button("", author, reading.puzzle, steps) else str(reading.answer.expression)


@action("check.form")
async def open_form(app: App, caller: Caller, posed: Posed) -> Reply:
    return Reply(form=Form(wording.form_title(posed.puzzle), send_form.id(posed)))


@action("check.send")
async def send_form(app: App, caller: Caller, posed: Posed) -> Reply:
    ruling = await ask_referee(app, caller, Scene(caller.text, parent=posed))
    return replace(await reply_to(app, caller, ruling, caller.user_id), private=True)


@action("check.as")
async def judge_reading(app: App, caller: Caller, author: int, puzzle: Puzzle, written: str) -> Reply:
    ruling = await ask_referee(app, caller, Scene(written, puzzle=puzzle))
    return _privately(await reply_to(app, caller, ruling, author), caller, author)


@action("check.ed")
async def edit_reading(app: App, caller: Caller, author: int, puzzle: Puzzle, written: str) -> Reply:
    """The form holds the puzzle too, since that may be what was misread. The spoiler tells the guard what it holds."""
    filled = f"{written} for {puzzle}"
    form = Form(
        wording.form_title(puzzle), send_edit.id(author, puzzle), filled if len(filled) <= MAX_TEXT else written
    )
    shown = replace(as_read(read_answer(written, rules=puzzle.rules), puzzle), unasked=False)
    return Reply([shown], form=form, private=True, earned=author == caller.user_id)


@action("check.edited")
async def send_edit(app: App, caller: Caller, author: int, puzzle: Puzzle) -> Reply:
    ruling = await ask_referee(app, caller, Scene(caller.text, parent=Posed(puzzle)))
    return _privately(await reply_to(app, caller, ruling, author), caller, author)


def _privately(reply: Reply, caller: Caller, author: int) -> Reply:
    """The author's message may have been removed, so nobody else has seen the answer that a button holds."""
    return replace(reply, private=True, earned=reply.earned and author == caller.user_id)
