"""Coverage-guided fuzzing of the bot's and the solver's parsers, for crashes, contradictions and slow inputs.

uv run --with atheris python scripts/fuzz.py -max_total_time=600 -max_len=600 -len_control=0

On Linux ARM, atheris builds only if LIBFUZZER_LIB names Clang's libclang_rt.fuzzer_no_main library.

Each input is also repeated to fill the longest message. Instrumented code is slow, so the time that it takes is
compared with the reader's for an ordinary message of the same length, read in the same run.
"""

import sys
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import atheris

with atheris.instrument_imports(include=["solver", "bot"]):
    import solver
    from bot import routing
    from bot.core.actions import ACTIONS, ID_PREFIX, LONGEST_ID, parse_id
    from bot.core.commands import COMMANDS
    from bot.reading import attempts, prefixes, requests, settings
    from bot.reading.answers import judge_scene
    from bot.reading.arithmetic import find_arithmetic
    from bot.reading.rulings import Ruling, Scene
    from bot.reading.text import Words
    from bot.ui.reply import Refusal

LONGEST = 4_000
SLOW = 12  # Times as long as the ordinary message.
ORDINARY = ("it was a long day, and the train was late. " * 100)[: LONGEST - 30] + " I got 8/(1-1/5) for 1158"
GAMES = (solver.Puzzle((1, 1, 5, 8)), solver.Puzzle((25, 50, 75, 100, 3, 6), 952, "countdown"))

# Each byte from 128 up stands for one of these, since random bytes seldom spell a word or a CJK sign.
PIECES = [
    *["!make", " with ", " for ", " in order", " make ", " to ", "->", " - ", ", ", " and ", " is ", " it ", " or "],
    *[" plus ", " times ", " divided by ", " add ", " subtract ", " from ", " then ", " not ", " one ", " fifth "],
    *[" I tried ", " first but ", " minutes", " powers", " factorials", " anything", "sqrt", " squared"],
    *[
        "で",
        "は",
        "を",
        "に",
        "から",
        "を作る",
        "たす",
        "引いて",
        "かける",
        "それ",
        "分の",
        "乗",
        "じゃなくて",
        "順番どおり",
    ],
    *["1158", "3 3 8 8", "8/(1-1/5)", "1+2+3+4", "7-2=5", "=10", "24", "0.8", "1,000", "9:30", "9^9^9"],
    *["||", "~~", "**", "```", "<@1>", "\ufe0f\u20e3", ":)", "^^"],
    *["prefix ", "only ", "ping ", "rules ", "off", "<#1>", "<@&1>", "#games", "9am", " tokyo", "utc+9", "時", "のみ"],
    *["yesterday", "2027-03-05", "月", "日", " rounds", "60s", " hard", "countdown", r"\frac{", "ans"],
    *"×÷−ー—（）「」３²√½①⑩⑽🔟、。・〜→！　\u200b٣İß㍿﷽ﷺ🎉",
]
assert len(PIECES) <= 128


def read_with_the_solver(text: str) -> None:
    for read in solver.read_answer, solver.read_range, solver.read_hand, solver.read_survey, solver.read_rules:
        try:
            read(text)
        except solver.InputError as error:
            assert error.position is None or 0 <= error.position < len(text)
    try:
        puzzle = solver.read_puzzle(text)
    except solver.InputError:
        return
    assert solver.read_puzzle(str(puzzle)) == puzzle


def read_as_an_answer(text: str) -> None:
    message, _, rest = text.partition("\0")
    asked, _, parent = rest.partition("\1")
    ruling = judge_scene(Scene(message, asked, parent, games=GAMES, in_worker=True))
    if isinstance(ruling, Ruling):  # The verdict is the solver's, on the answer and the puzzle that the reply shows.
        assert solver.check(ruling.written, ruling.puzzle) == ruling.verdict, ruling
    for game in GAMES:
        attempts.find_attempt(text, game)
    with suppress(solver.InputError):
        attempts.read_expression(text)


def readers_of(text: str) -> list[partial[object]]:
    """Each of the bot's readers, ready to read a text."""
    return [
        partial(judge, text),
        partial(read_as_a_button, text),
        partial(prefixes.strip_prefix, text, "!"),
        partial(prefixes.split_command, text),
        partial(read_as_a_sentence, text),
        *(partial(read_as_a_command, name, text) for name in ("make", "match", "daily", "setup", "survey", "top")),
        *(partial(read_setting, option, text) for option in ("time", "timezone", "rules")),
    ]


def read_as_a_sentence(text: str) -> None:
    requests.pick_command(Words(text))


def read_as_a_command(name: str, text: str) -> None:
    routing.for_words(COMMANDS[name], Words(f"{name} {text}", len(name)))


def read_setting(option: str, text: str) -> None:
    given: dict[str, Any] = {option: text}
    settings.read_setup_options(**given)


def read_as_a_button(text: str) -> None:
    """Its first character picks an action, since random bytes seldom spell one's name."""
    names = sorted(ACTIONS)
    parse_id(text[:LONGEST_ID])
    if text:
        parse_id(f"{ID_PREFIX}{names[ord(text[0]) % len(names)]}:{text[1:]}"[:LONGEST_ID])


def judge(text: str) -> None:
    judge_scene(Scene(text, games=GAMES))


def seconds(read: Callable[[], object]) -> float:
    """Any text is read or refused. Nothing else may be raised."""
    find_arithmetic.cache_clear()
    start = time.process_time()
    with suppress(solver.InputError, Refusal):
        read()
    return time.process_time() - start


def usual() -> float:
    return min(seconds(partial(judge, ORDINARY)) for _ in range(5))


def check_speed(text: str) -> None:
    for read in readers_of(text):
        if seconds(read) > SLOW * USUAL:  # Once may be noise.
            ratio = min(seconds(read) for _ in range(5)) / usual()
            assert ratio < SLOW, f"{read.func.__name__} takes {ratio:.1f} times as long as usual: {text[:300]!r}"


def one_input(data: bytes) -> None:
    text = "".join(chr(byte) if byte < 128 else PIECES[byte % len(PIECES)] for byte in data)
    read_with_the_solver(text)
    read_as_an_answer(text)
    check_speed(text)  # This also runs the readers of commands and buttons.
    if text and zlib.crc32(data) % 4 == 0:  # Long messages are costly, so only some inputs make them.
        half = len(text) // 2
        check_speed((text[:half] + text[half:] * LONGEST)[:LONGEST])
        check_speed(ORDINARY[: LONGEST - len(text) - 1] + " " + text)


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    USUAL = usual()
    atheris.Fuzz()
