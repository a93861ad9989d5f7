"""Solves, checks and deals, and prints one result for each record."""

import sys
from collections.abc import Callable, Iterable
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

import solver
from bot.cli.batch import files, puzzles
from bot.cli.batch.files import Fields, Record
from bot.cli.batch.puzzles import Defaults
from solver import MAX_TEXT, GaveUp, InputError, Puzzle, Reason


class Status(IntEnum):
    """The exit status. A batch exits with the highest of its records."""

    YES = 0
    NO = 1
    UNREADABLE = 2
    GAVE_UP = 3
    NOT_WRITTEN = 4


class Result(NamedTuple):
    status: Status
    text: str
    fields: Fields


class Task(NamedTuple):
    run: Callable[[Record, Defaults], Result]
    reads: tuple[str, ...]
    adds: tuple[str, ...]


def _solve_record(record: Record, defaults: Defaults) -> Result:
    if record.fields is None:
        return _solve(puzzles.read_words(record.words, defaults))
    return _solve(puzzles.read_fields(puzzles.name_fields(record.fields), defaults))


def _solve(puzzle: Puzzle) -> Result:
    if solution := solver.solve(puzzle):
        return Result(Status.YES, f"{solution} = {puzzle.target}", {**_describe(puzzle), "solution": str(solution)})
    text = "no solution within the search's limits" if puzzle.rules.has_limits else "no solution"
    return Result(Status.NO, text, {**_describe(puzzle), "solution": None})


def _check_record(record: Record, defaults: Defaults) -> Result:
    if record.fields is None:
        answer, words = puzzles.split_answer(record.words)
        puzzle = puzzles.read_words(words, defaults)
    else:
        named = puzzles.name_fields(record.fields)
        puzzle = puzzles.read_fields(named, defaults)
        # An empty answer is never replaced by the data set's own solution, which would be graded as right.
        has_answer = "answer" in map(files.field_name, record.fields)
        answer = str(named.get("answer" if has_answer else "solution", ""))
    verdict = solver.check(answer, puzzle)
    fields = {**_describe(puzzle), "answer": answer, "correct": verdict.correct, "reason": verdict.reason.value}
    if verdict.error:
        return Result(Status.UNREADABLE, f"error: {verdict.error}", {**fields, "error": str(verdict.error)})
    if verdict.reason is Reason.UNDECIDED:
        return Result(Status.GAVE_UP, str(verdict), {**fields, "correct": None})
    return Result(Status.YES, "correct", fields) if verdict else Result(Status.NO, f"wrong: {verdict}", fields)


SOLVE = Task(_solve_record, ("numbers", "target", "rules"), ("solution", "error"))
CHECK = Task(_check_record, ("numbers", "target", "rules", "answer"), ("correct", "reason", "error"))


def run(task: Task, words: list[str], defaults: Defaults, *, as_json: bool) -> Status:
    """Runs a task on the file that `words` names, or else on the words themselves."""
    if len(words) > 1 or not files.names_a_file(words[0]):
        return _print_alone(_run_record(task, Record(" ".join(words).strip()), defaults), as_json=as_json)
    worst, table = Status.YES, None
    try:
        records, columns = files.open_source(words[0])
        if columns and "answer" in task.reads and {"answer", "solution"}.isdisjoint(map(files.field_name, columns)):
            raise files.BadFile("the header needs a column named 'answer' or 'solution'")
        if columns and not as_json:
            others = _name_other_keys(task, columns).values()
            table = files.CsvWriter([*others, *task.reads, *task.adds], sys.stdout)
        # Each record gets one result, even a bad one, so that the two can be paired.
        for record in records:
            result = _run_record(task, record, defaults)
            if table:
                table.write(result.fields)
            elif as_json or record.fields is not None:
                files.write_json(result.fields)
            else:
                print(result.text)
            if words == ["-"]:  # Whatever sends the next line may be waiting for this result.
                sys.stdout.flush()
            worst = max(worst, result.status)
    except files.BadFile as error:
        print(f"make10: {error}", file=sys.stderr)
        return max(worst, Status.UNREADABLE)
    return worst


def _run_record(task: Task, record: Record, defaults: Defaults) -> Result:
    given = record.fields or {}
    others = {name: given[key] for key, name in _name_other_keys(task, given).items()}
    try:
        if record.error:
            raise ValueError(record.error)
        result = task.run(record, defaults)
    except (ValueError, GaveUp) as error:
        result = _describe_failure(error, record.words)
        others |= {name: value for key, value in given.items() if (name := files.field_name(key)) in task.reads}
    return result._replace(fields=others | result.fields)


def _name_other_keys(task: Task, keys: Iterable[str]) -> dict[str, str]:
    """The name in the output of each key that is passed through."""
    others = [key for key in keys if files.field_name(key) not in task.reads]
    used = {*task.adds, "input"}
    return {key: files.add_prefix(f"input_{key}", others) if key.lower() in used else key for key in others}


def deal(words: str, count: int, seed: str | None, *, as_json: bool) -> Status:
    try:
        wanted = solver.read_deal(words)
    except InputError as error:
        return _print_alone(_describe_failure(error, words), as_json=as_json)
    worst, answers, width = Status.YES, list[str](), len(str(count))
    for number, puzzle in enumerate(islice(solver.deal_many(wanted, seed=seed), count), 1):
        try:
            result = _solve(puzzle)
        except GaveUp as error:
            result = _describe_failure(error, str(puzzle))
        if as_json:
            files.write_json(result.fields)
        else:
            heading = f"Rules: {wanted.rules}\n\n" if wanted.rules and number == 1 else ""
            print(f"{heading}{number:>{width}}. Make {puzzle.target} with {' '.join(map(str, puzzle.numbers))}")
        answers.append(f"{number:>{width}}. {result.text}")
        worst = max(worst, result.status)
    if answers and not as_json:
        print("\nAnswers\n", *answers, sep="\n")
    if len(answers) < count:
        print(f"make10: found only {len(answers)} different puzzles of that kind", file=sys.stderr)
        return max(worst, Status.NO)
    return worst


def _describe(puzzle: Puzzle) -> Fields:
    return {"numbers": puzzle.numbers, "target": puzzle.target, "rules": str(puzzle.rules)}


def _describe_failure(error: ValueError | GaveUp, words: str) -> Result:
    status = Status.GAVE_UP if isinstance(error, GaveUp) else Status.UNREADABLE
    quoted: Fields = {"input": words[:MAX_TEXT]} if words else {}
    return Result(status, f"error: {error}", {**quoted, "error": str(error)})


def _print_alone(result: Result, *, as_json: bool) -> Status:
    if as_json:
        files.write_json(result.fields)
    else:
        print(result.text, file=sys.stderr if "error" in result.fields else sys.stdout)
    return result.status
