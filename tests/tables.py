import csv
from pathlib import Path


def table(name):
    lines = (Path(__file__).parent / "data" / name).read_text("utf-8").splitlines()
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
