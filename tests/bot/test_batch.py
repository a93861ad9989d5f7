"""`make10 solve`, `check` and `deal`."""

import json
import subprocess
import sys

import pytest

import solver
from bot import cli

MAKE10 = [sys.executable, "-c", "from bot.cli import main; main()"]


@pytest.fixture
def make10(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["make10", *arguments])
        with pytest.raises(SystemExit) as stopped:
            cli.main()
        return stopped.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("arguments", "status", "out", "error"),
    [
        ("solve 24 with 3388", 0, "8/(3-8/3) = 24\n", ""),
        ("solve 1111", 1, "no solution\n", ""),
        ("solve -3 with 1 4", 0, "1-4 = -3\n", ""),
        ("solve 12y4", 2, "", "error: cannot read 'y'\n"),
        ("check 8/(3-8/3) for 24 with 3388", 0, "correct\n", ""),
        ("check -2+3*4*1 for 1234", 0, "correct\n", ""),
        ("check 2*5 for 1125", 1, "wrong: not used: 1, 1\n", ""),
        ("check 2*(5 for 1125", 2, "", "error: '(' is never closed\n"),
        ("check 2^√2/2^√2 for 1 with 2222 anything", 3, "that is too large or too intricate to decide\n", ""),
        ("deal 9 numbers", 2, "", "error: a deal has from three to six numbers\n"),
    ],
)
def test_output_and_status(make10, arguments, status, out, error):
    assert make10(*arguments.split()) == (status, out, error)


def test_json(make10):
    puzzle = {"numbers": [1, 1, 1, 1], "target": 10, "rules": "classic"}
    assert json.loads(make10("solve", "--json", "1111")[1]) == {**puzzle, "solution": None}
    verdict = json.loads(make10("check", "1+1+1+1", "--json", "for", "1111")[1])
    assert verdict == {**puzzle, "correct": False, "reason": "wrong_value"}


def test_a_worksheet_is_seeded_and_its_key_is_right(make10):
    arguments = ["deal", "24", "easy", "whole", "-n", "20", "--seed", "1"]
    status, sheet, _ = make10(*arguments)
    assert (status, sheet, "") == make10(*arguments)
    _, questions, _, answers = (part.splitlines() for part in sheet.split("\n\n"))
    puzzles = [solver.read_puzzle(line.partition(". ")[2], rules="whole") for line in questions]
    assert (status, len({puzzle.key for puzzle in puzzles})) == (0, 20)
    assert all(solver.check(line.partition(". ")[2], one) for line, one in zip(answers, puzzles, strict=True))


def test_a_worksheet_says_when_there_are_too_few_puzzles(make10):
    status, sheet, error = make10("deal", "3", "numbers", "1-2", "target", "8", "-n", "5")
    assert (status, sheet.count("Make"), error) == (1, 1, "make10: found only 1 different puzzles of that kind\n")


def test_a_batch_answers_every_line_in_order():
    lines = ["\ufeff３４７８\r".encode(), b"", b"9" * 5000, b"\xff\x00", b"1111", b"24 with 3388"]
    done = subprocess.run([*MAKE10, "solve", "-", "--json"], input=b"\n".join(lines), capture_output=True)
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert [one.get("solution", "error") for one in results] == ["(3-7/4)*8", "error", "error", None, "8/(3-8/3)"]
    assert (done.returncode, done.stderr) == (2, b"")


def test_a_batch_stops_quietly_when_its_reader_goes(tmp_path):
    (puzzles := tmp_path / "puzzles.txt").write_text("3478\n" * 100_000)
    with puzzles.open() as lines, subprocess.Popen([*MAKE10, "solve", "-"], stdin=lines, stdout=-1, stderr=-1) as batch:
        assert batch.stdout.readline().strip() == b"(3-7/4)*8 = 10"
        batch.stdout.close()
        assert batch.stderr.read() == b""
