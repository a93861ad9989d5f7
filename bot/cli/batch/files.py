"""Reads records from text, JSON lines or CSV, one at a time, and writes results in the same forms."""

import csv
import json
import re
import sys
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, TextIO

Fields = dict[str, object]

_LONGEST_LINE = 1_000_000
_LINES_ABOVE_HEADER = 10
_FILE_NAME = re.compile(r".*\.(csv|tsv|txt|json|jsonl|ndjson)", re.I)
_FIELD_NAMES = {name: name for name in ("numbers", "target", "rules", "answer", "solution")} | {"nums": "numbers"}
_NOT_UTF_8 = "the input is not UTF-8: save or convert it as UTF-8, and try again"
# A spreadsheet would run such a cell as a formula. A negative number is harmless.
_FORMULA = re.compile(r"(?!-[0-9.]+$)\s*[-=+@]|[\t\r]")


class BadFile(Exception):
    """The rest of the input cannot be read."""


class Record(NamedTuple):
    """A line of words, or else the fields of a JSON object or CSV row."""

    words: str = ""
    fields: Fields | None = None
    error: str = ""


class Source(NamedTuple):
    records: Iterator[Record]
    columns: list[str] | None = None  # The header, if the input is CSV.


def field_name(key: str) -> str | None:
    """The field that a key or column stands for, or None if it is only passed through."""
    return _FIELD_NAMES.get(key.strip().lower())


def add_prefix(key: str, *taken: Container[str]) -> str:
    while any(key in names for names in taken):
        key = f"input_{key}"
    return key


def names_a_file(word: str) -> bool:
    """A hand such as 3478 is never a file, even if one has that name."""
    try:
        return word == "-" or bool(_FILE_NAME.fullmatch(word)) or (not word.isdigit() and Path(word).exists())
    except OSError:  # It is too long to be a name.
        return False


def open_source(name: str) -> Source:
    """The input is CSV if its name says so, or if its first line is a header."""
    lines = _read_lines(name)
    is_csv = name.lower().endswith((".csv", ".tsv"))
    first_lines = []
    for line in islice(filter(str.strip, lines), _LINES_ABOVE_HEADER if is_csv else 1):
        first_lines.append(line)
        for delimiter in ",;\t|":
            if header := _read_header(line, delimiter):
                return Source(_read_rows(lines, delimiter, header), header)
    if is_csv:
        raise BadFile(f"{name} needs a header row with a column named 'numbers' or 'nums'")
    return Source(map(_read_line, filter(str.strip, chain(first_lines, lines))))


def _read_lines(name: str) -> Iterator[str]:
    try:
        file = sys.stdin.fileno() if name == "-" else name
        with open(file, encoding="utf-8-sig", closefd=name != "-") as stream:
            for line in iter(partial(stream.readline, _LONGEST_LINE), ""):
                if "\0" in line:  # UTF-16 with no byte order mark can pass for UTF-8.
                    raise BadFile(_NOT_UTF_8)
                if len(line) == _LONGEST_LINE:
                    raise BadFile(f"a line is longer than {_LONGEST_LINE:,} characters")
                yield line
    except UnicodeDecodeError:
        raise BadFile(_NOT_UTF_8) from None
    except OSError as error:
        raise BadFile(f"cannot read {name}: {error.strerror}") from None


def _read_line(line: str) -> Record:
    line = line.strip()
    if not line.startswith("{"):
        return Record(line)
    try:
        return Record(line, json.loads(line))
    except (ValueError, RecursionError):
        return Record(line, {}, "the line is not one JSON object")


def _read_header(line: str, delimiter: str) -> list[str] | None:
    csv.field_size_limit(_LONGEST_LINE)
    cells = [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]
    names = list(filter(None, map(field_name, cells)))
    if "numbers" not in names or line.lstrip().startswith("{"):
        return None
    if len(set(names)) < len(names):
        raise BadFile(f"the header has two columns for {max(names, key=names.count)!r}")
    while not cells[-1]:  # The line ends in a separator.
        cells.pop()
    header: list[str] = []
    for cell in cells:
        header.append(add_prefix(cell, header))
    return header


def _read_rows(lines: Iterator[str], delimiter: str, header: list[str]) -> Iterator[Record]:
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row in rows:
            fields: Fields = dict(zip(header, row, strict=False))
            if any(map(str.strip, row[len(header) :])):
                yield Record(
                    "", fields, f"the row has more cells than the header: put quotes around a cell with {delimiter!r}"
                )
            elif any(map(str.strip, row)):
                yield Record("", fields)
    except csv.Error as error:
        raise BadFile(f"line {rows.line_num} below the header is not valid CSV: {error}") from None


def write_json(fields: Fields) -> None:
    print(json.dumps(fields, ensure_ascii=False))


class CsvWriter:
    def __init__(self, columns: Sequence[str], stream: TextIO) -> None:
        self._columns, self._writer = columns, csv.writer(stream, lineterminator="\n")
        self._write_cells(columns)

    def write(self, fields: Fields) -> None:
        self._write_cells(map(fields.get, self._columns))

    def _write_cells(self, cells: Iterable[object]) -> None:
        self._writer.writerow(map(_format_cell, cells))


def _format_cell(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(map(str, value))
    if isinstance(value, bool):
        return str(value).lower()
    text = "" if value is None else str(value)
    return f"'{text}" if _FORMULA.match(text) else text
