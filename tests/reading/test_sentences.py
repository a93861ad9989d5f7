"""Chat of every kind that has misled a reader. The sentences and their outcomes are model-written.

The columns are those of `friends.tsv`. An outcome may also be `question`, `other` (a true claim for another target) or
`unreadable`.
"""

import csv
from pathlib import Path

from bot.reading.referee import Scene, rule
from tests.reading.outcomes import ALLOWED, outcome


def test_sentences():
    lines = Path(__file__).with_name("sentences.tsv").read_text("utf-8").split("\n")
    rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))
    found = [
        outcome(rule(Scene(row["checker"], row["friend"].replace(r"\n", "\n"), row["replied_to"]))) for row in rows
    ]
    misread = [
        (row["friend"], row["outcome"], got)
        for row, got in zip(rows, found, strict=True)
        if got not in ALLOWED.get(row["outcome"], {row["outcome"]})
    ]
    assert rows
    assert misread == []
