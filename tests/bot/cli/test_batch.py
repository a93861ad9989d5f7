"""`make10 solve`, `check` and `deal`."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import solver
from bot.cli import entry

MAKE10 = [sys.executable, "-c", "from bot.cli.entry import main; main()"]


@pytest.fixture
def make10(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["make10", *arguments])
        with pytest.raises(SystemExit) as stopped:
            entry.main()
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
        ("deal 9 numbers", 2, "", "error: a deal or survey has from three to six numbers\n"),
    ],
)
def test_output_and_status(make10, arguments, status, out, error):
    assert make10(*arguments.split()) == (status, out, error)


def test_json(make10):
    puzzle = {"numbers": [1, 1, 1, 1], "target": 10, "rules": "classic"}
    assert json.loads(make10("solve", "--json", "1111")[1]) == {**puzzle, "solution": None}
    verdict = json.loads(make10("check", "1+1+1+1", "--json", "for", "1111")[1])
    assert verdict == {**puzzle, "answer": "1+1+1+1", "correct": False, "reason": "wrong_value"}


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
    lines = ["\ufeff３４７８\r".encode(), b"", b"9" * 5000, b"1111", b"24 with 3388"]
    done = subprocess.run([*MAKE10, "solve", "-", "--json"], input=b"\n".join(lines), capture_output=True)
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert [one.get("solution", "error") for one in results] == ["(3-7/4)*8", "error", None, "8/(3-8/3)"]
    assert (done.returncode, done.stderr) == (2, b"")


def test_a_batch_stops_quietly_when_its_reader_goes(tmp_path):
    (puzzles := tmp_path / "puzzles.txt").write_text("3478\n" * 100_000)
    with puzzles.open() as lines, subprocess.Popen([*MAKE10, "solve", "-"], stdin=lines, stdout=-1, stderr=-1) as batch:
        assert batch.stdout.readline().strip() == b"(3-7/4)*8 = 10"
        batch.stdout.close()
        assert batch.stderr.read() == b""


@pytest.fixture
def run_file(make10, tmp_path):
    def run(command, name, content, *options):
        (path := tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return make10(command, str(path), *options)

    return run


def objects(output):
    return [json.loads(line) for line in output.splitlines()]


@pytest.mark.parametrize(
    "line", ["3 3 8 8,24", "[2, 5, 7, 9],24", '"2,5,7,9",24', "3 3 8 8\t24", "2,5,7,9,24", "1 2 3;6", "6,1 2 3"]
)
def test_a_line_that_may_hold_a_target_is_never_solved_for_ten(run_file, line):
    status, out, _ = run_file("solve", "in.txt", line)
    assert (status, "may be the target" in out) == (2, True)


def test_options_serve_only_records_that_have_none(run_file):
    lines = '3388\n7 with 3 4 powers\n{"nums": [2, 5, 7, 9]}\n{"numbers": "3 4", "target": 7.0, "rules": "classic"}'
    _, out, _ = run_file("solve", "in.txt", lines, "--target", "24", "--rules", "whole", "--json")
    found = [(one["target"], one["rules"]) for one in objects(out)]
    assert found == [(24, "whole"), (7, "powers"), (24, "whole"), (7, "classic")]


@pytest.mark.parametrize(
    ("record", "error"),
    [
        ('{"nums": [1, 2, 3, 4]}', "no 'target'"),
        ('{"target": 3}', "no 'numbers'"),
        ('{"nums": [1, 2.5], "target": 3}', "not a whole number"),
        ('{"nums": [1, true], "target": 2}', "not a whole number"),
        ('{"nums": [1, 2], "target": 3.5}', "whole number"),
        ('{"nums": [1, 2], "numbers": [1, 3], "target": 3}', "two values"),
        ('{"nums": [1, 2], "target": 3, "rules": "spicy"}', "not a rule"),
        ('{"nums": [1, 2', "not one JSON object"),
    ],
)
def test_a_bad_record_gets_its_reason_and_the_rest_go_on(run_file, record, error):
    status, out, _ = run_file("solve", "in.jsonl", record + '\n{"nums": [12], "target": 12}')
    bad, good = objects(out)
    assert (status, error in bad["error"], good["solution"]) == (2, True, "12")


def test_the_commands_read_their_own_output_and_pass_other_keys_through(make10, run_file):
    dealt = make10("deal", "countdown", "3", "numbers", "-n", "20", "--seed", "1", "--json")[1]
    assert [one["correct"] for one in objects(run_file("check", "in.jsonl", dealt)[1])] == [True] * 20
    once = run_file("solve", "in.jsonl", '{"id": "é", "nums": [2, 5], "target": 10, "solution": "?"}')[1]
    (twice,) = objects(run_file("solve", "in.jsonl", once)[1])
    assert (twice["id"], twice["input_solution"], twice["input_input_solution"]) == ("é", "?", twice["solution"])
    graded = run_file("check", "in.txt", "2+5 for 25 in order\n2*5 for 10 with 2 5", "--json", "--target", "7")[1]
    assert objects(run_file("check", "in.jsonl", graded)[1])[-1]["correct"] is True


def test_an_empty_answer_is_not_graded_by_the_solution_beside_it(run_file):
    _, out, _ = run_file("check", "in.jsonl", '{"nums": [2, 5], "target": 10, "answer": "", "solution": "2*5"}')
    assert objects(out)[0]["correct"] is False


@pytest.mark.parametrize(
    "content",
    [
        'id,Numbers,TARGET,answer,correct\n=1+1,"[3, 3, 8, 8]",24,8/(3-8/3),?\n',
        "\ufeffMy puzzles\r\n\r\nid; nums ;Target;Answer;correct\r\n;;;;\r\n=1+1;3,3,8,8;24.0;8/(3-8/3);?\r\n",
        "id\tnumbers\ttarget\tanswer\tcorrect\n=1+1\t3388\t24\t8/(3-8/3)\t?",
    ],
)
def test_a_table_is_graded_as_a_table_whose_text_stays_text(run_file, content):
    status, out, _ = run_file("check", "in.csv", content)
    (row,) = csv.DictReader(out.splitlines())
    assert (status, row["id"], row["input_correct"]) == (0, "'=1+1", "?")
    assert (row["numbers"], row["target"], row["correct"]) == ("3 3 8 8", "24", "true")


def test_a_table_of_solutions_can_be_graded(run_file):
    solved = run_file("solve", "in.csv", "numbers,target\n1 4,-5\n", "--rules", "minus")[1]
    assert (",'-" in solved, run_file("check", "in.csv", solved)[0]) == (True, 0)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("3 3 8 8,24\n", "needs a header"),
        ("numbers,target\n3,3,8,8,24\n", "more cells than the header"),
        ("numbers,target,Target\n3388,24,10\n", "two columns"),
        ('numbers,target\n"3388,24\n1234,10\n', "not valid CSV"),
        ("numbers,target\n1111,(2)\n", "not '(2)'"),
        ("numbers,target\n1111,2-\n", "not '2-'"),
        ("numbers,target,\n3,8,24\n", "more cells than the header"),
        ("numbers,target\n3388,\n", "no 'target'"),
    ],
)
def test_a_table_that_might_be_misread_is_refused(run_file, content, message):
    status, out, error = run_file("solve", "in.csv", content)
    assert (status, message in out + error) == (2, True)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp932"])
def test_another_encoding_gets_one_message(run_file, encoding):
    status, out, error = run_file("solve", "in.txt", "3388で24\n1234\n1158\n".encode(encoding))
    assert (status, out, error.count("\n"), "not UTF-8" in error) == (2, "", 1, True)


def test_a_negative_number_in_a_table_stays_a_number(run_file):
    (row,) = csv.DictReader(run_file("solve", "in.csv", "id,numbers,target\n-1.5,1 4,-3\n")[1].splitlines())
    assert (row["id"], row["target"]) == ("-1.5", "-3")


def test_a_table_with_no_answers_gets_one_message(make10, tmp_path):
    (path := tmp_path / "puzzles.csv").write_text("numbers,target\n3388,24\n1234,10\n")
    assert make10("check", str(path)) == (2, "", "make10: the header needs a column named 'answer' or 'solution'\n")


def test_a_missing_file_is_named(make10):
    assert make10("solve", "absent.csv") == (2, "", "make10: cannot read absent.csv: No such file or directory\n")


def test_output_is_utf_8_whatever_the_system_prefers():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*MAKE10, "solve", "-"], input="1 2 π 4\n3478".encode(), capture_output=True, env=environment)
    assert (done.returncode, done.stdout.decode().splitlines()) == (2, ["error: cannot read 'π'", "(3-7/4)*8 = 10"])


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_not_taken_for_an_impossible_hand():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*MAKE10, "solve", "3478"], stdout=full, stderr=-1, text=True)
    assert (done.returncode, done.stderr.count("\n"), "cannot write" in done.stderr) == (4, 1, True)


@pytest.mark.parametrize("words", ["targets 100-120", "target 100 to 120", "make 100-120"])
def test_a_worksheet_takes_a_range_of_targets(make10, words):
    targets = {one["target"] for one in objects(make10("deal", words, "-n", "30", "--json")[1])}
    assert len(targets) > 1 and targets <= set(range(100, 121))


def test_a_lists_own_numbers_and_a_repeated_target_are_no_part_of_a_hand(run_file):
    _, out, _ = run_file("solve", "in.txt", "1) 3388\n2. 1146\n3 3 8 8 24\n", "--target", "24", "--json")
    assert [json.loads(line).get("numbers") for line in out.splitlines()] == [[3, 3, 8, 8], [1, 1, 4, 6], None]


@pytest.mark.parametrize(
    ("line", "out"), [("24を3388で 8/(3-8/3)", "correct"), ("8/(3-8/3)", "after 'for'"), ("1+" * 300, "400")]
)
def test_a_line_to_grade_names_its_puzzle_in_either_language(run_file, line, out):
    assert out in run_file("check", "in.txt", line)[1]


def test_a_file_that_breaks_off_keeps_the_highest_status_so_far(run_file):
    table = 'numbers,target,rules,answer\n2222,1,anything,2^√2/2^√2\n"1234'
    assert run_file("check", "in.csv", table)[0] == 3


@pytest.mark.parametrize(
    ("line", "options", "solved"),
    [
        ("1 2 3 4 5", [], "= 10"),
        ("3 6 25 50 100", ["--target", "22"], "= 22"),
        ("1, 2, 3 and 4", [], "= 10"),
        ('{"nums": [2, 3], "target": 8, "rules": ["powers", "in order"]}', [], '"2^3"'),
        ('{"nums": [2, 3], "target": null, "rules": null}', ["--target", "6"], '"rules": "classic"'),
    ],
)
def test_a_line_that_can_mean_only_one_puzzle_is_solved(run_file, line, options, solved):
    status, out, _ = run_file("solve", "in.txt", line, *options)
    assert (status, solved in out) == (0, True)


def test_any_file_that_exists_is_read_unless_its_name_is_a_hand(make10, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "puzzles", "1111":
        Path(name).write_text("24 with 3388")
    assert [make10("solve", name)[1] for name in ("puzzles", "1111")] == ["8/(3-8/3) = 24\n", "no solution\n"]


@pytest.mark.parametrize(("words", "heading"), [("easy", "1. Make"), ("powers", "Rules: powers")])
def test_a_worksheet_names_only_house_rules(make10, words, heading):
    assert make10("deal", words, "-n", "1", "--seed", "1")[1].startswith(heading)
