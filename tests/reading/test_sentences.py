"""Chat of every kind that has misled a reader. The sentences and their outcomes are model-written.

The columns are those of `friends.tsv`. `outcomes.meets` says what each outcome means.
"""

import csv
from pathlib import Path

from bot.reading.referee import Scene, has_answer, judge_scene
from tests.reading.outcomes import meets, outcome


def ruling_on(row):
    friend = row["friend"].replace(r"\n", "\n")
    parent = row["replied_to"].replace(r"\n", "\n")
    if has_answer(row["checker"]):
        return judge_scene(Scene(row["checker"], parent=friend))
    return judge_scene(Scene(row["checker"], friend, parent))


def test_sentences():
    lines = Path(__file__).with_name("sentences.tsv").read_text("utf-8").split("\n")
    rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))
    rulings = [(row, ruling_on(row)) for row in rows]
    assert rows
    assert [
        (row["friend"], row["outcome"], outcome(got)) for row, got in rulings if not meets(got, row["outcome"])
    ] == []
