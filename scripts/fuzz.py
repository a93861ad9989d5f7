"""Coverage-guided fuzzing of everything that reads what people type.

uv run --with atheris python scripts/fuzz.py -max_total_time=600 -max_len=600 -timeout=1
"""

import sys
from collections.abc import Callable
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["solver", "bot.reading"]):
    import solver
    from bot.games.rounds import play as rounds
    from bot.reading import settings as wishes
    from bot.reading.commands import split_command
    from bot.ui import wording
    from bot.ui.messages import translate
    from bot.ui.reply import Refusal
    from solver.notation.puzzles import read_range, read_survey
    from solver.notation.sentences import find_answer, find_puzzle, read_reply
    from solver.verdicts import judge

# Each byte from 128 up stands for one of these, since random bytes seldom spell a word or a CJK sign.
PIECES = [
    *["!make", "!check", " with ", " for ", " in order", "で", "を作る", "から", "順番どおり", "sqrt", " to ", "->"],
    *["||", "**", "```", "<#1>", "<@1>", "午後", "時", "分", "pm", "utc", "tokyo", "hard", "999999999", "\ufe0f\u20e3"],
    *"×÷−ー（）「」３²½⑩⑽🔟、。・〜！　\u200b٣İß㍿﷽🎉",
]


def answer(text: str, read: Callable[[str], solver.Answer]) -> None:
    found = read(text)
    puzzle = solver.Puzzle(found.numbers, found.claim or 10)
    if found.value is not None:
        reread = solver.read_answer(str(found.expression)) if len(str(found.expression)) <= 200 else found
        assert abs(reread.value) == abs(found.value)
        assert solver.way_id(reread.expression) == solver.way_id(found.expression)
    assert len(translate(wording.verdict(judge(found, puzzle), puzzle), "en")) < 500


def puzzle(text: str) -> None:
    found, _ = read_range(text, after_make=True)
    assert solver.read_puzzle(str(found)) == found  # Buttons depend on this.


READERS = [
    lambda text: answer(text, solver.read_answer),
    lambda text: answer(text, find_answer),
    lambda text: answer(text, read_reply),
    puzzle,
    read_survey,
    find_puzzle,
    split_command,
    wishes.read_wishes,
    rounds.read_request,
]


def one_input(data: bytes) -> None:
    text = "".join(chr(byte) if byte < 128 else PIECES[byte % len(PIECES)] for byte in data)
    for read in READERS:
        with suppress(Refusal):
            try:
                read(text)
            except solver.InputError as error:
                assert error.position is None or 0 <= error.position < len(text)
                translate(wording.cause(error), "ja")


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
