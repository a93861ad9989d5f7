"""Fits solver/analysis/difficulty.json to people's solve times in the 24 game, and cross-validates it.

    uv run --with scipy python scripts/fit_difficulty.py TIMES.csv

The file needs the columns `Puzzles` (such as `1 1 4 6`) and `AMT (s)`.
"""

import argparse
import csv
import json
from collections import Counter
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.stats import norm, rankdata, spearmanr

from solver.analysis.features import Features, hand_features, step_features
from solver.engines.exact import Fold, Search, Step
from solver.errors import Deadline
from solver.puzzle import SECONDS, Hand
from solver.ratios import Ratio

Floats = NDArray[np.float64]

TARGET = 24
RIDGE = 0.3
FOLDS = 10
MODEL = Path(__file__).parent.parent / "solver" / "analysis" / "difficulty.json"


class PatternFeatures(Fold[list[Features]]):
    """For each pattern, the features of its steps added up."""

    def number(self, number: int) -> list[Features]:
        return [{}]

    def merge(self, steps: list[Step], value: Ratio) -> list[Features]:
        patterns = []
        for step in steps:
            for left in self.for_part(step[1], step[2]):
                for right in self.for_part(step[3], step[4]):
                    total = Counter(left)
                    total.update(right)
                    total.update(step_features(step, value, self.search.hand, TARGET))
                    patterns.append(dict(total))
        return patterns


def matrix(rows: list[Features]) -> tuple[list[str], Floats]:
    names = sorted({name for row in rows for name in row})
    return names, np.array([[row.get(name, 0) for name in names] for row in rows], float)


class Model:
    """offset − slope × log(sum of exp(step weights · pattern)) + hand weights · hand."""

    def __init__(self, hands: list[Hand]) -> None:
        patterns = [PatternFeatures(Search(hand, False, Deadline(SECONDS))).for_target(TARGET) for hand in hands]
        self.owner = np.repeat(np.arange(len(hands)), [len(found) for found in patterns])
        self.step_names, self.steps = matrix([pattern for found in patterns for pattern in found])
        self.hand_names, self.hands = matrix([hand_features(hand, TARGET) for hand in hands])

    def unpack(self, weights: Floats) -> tuple[Floats, Floats, float, float]:
        cut = len(self.step_names)
        return weights[:cut], weights[cut:-2], weights[-2], weights[-1]

    def predict(self, weights: Floats) -> tuple[Floats, Floats, Floats]:
        step, hand, slope, offset = self.unpack(weights)
        chances = np.exp(self.steps @ step)
        totals = np.bincount(self.owner, chances).astype(float)
        return offset - slope * np.log(totals) + self.hands @ hand, chances, totals

    def fit(self, scores: Floats, training: NDArray[np.bool_]) -> Floats:
        def loss(weights: Floats) -> tuple[float, Floats]:
            step, _, slope, _ = self.unpack(weights)
            predicted, chances, totals = self.predict(weights)
            errors = (predicted - scores) * training
            by_step = RIDGE * step - slope * ((errors / totals)[self.owner] * chances) @ self.steps
            gradient = np.hstack([by_step, errors @ self.hands, -errors @ np.log(totals), errors.sum()])
            return float(errors @ errors + RIDGE * step @ step) / 2, gradient

        start = np.zeros(len(self.step_names) + len(self.hand_names) + 2)
        start[-2] = 0.5
        return np.asarray(minimize(loss, start, jac=True, method="L-BFGS-B").x)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("times", type=Path)
    rows = list(csv.DictReader(parser.parse_args().times.read_text("utf-8-sig").splitlines()))
    seconds = np.array([float(row["AMT (s)"]) for row in rows])
    # Normal scores of the ranks: a few very slow hands would otherwise decide the whole fit.
    scores = norm.ppf(rankdata(seconds) / (len(rows) + 1))
    model = Model([tuple(sorted(map(int, row["Puzzles"].split()))) for row in rows])

    fold_of = np.random.default_rng(24).permutation(len(rows)) % FOLDS
    held_out = np.zeros(len(rows))
    for fold in range(FOLDS):
        held_out[fold_of == fold] = model.predict(model.fit(scores, fold_of != fold))[0][fold_of == fold]

    weights = model.fit(scores, fold_of >= 0).round(3)
    step, hand, slope, offset = model.unpack(weights)
    fitted = {
        "offset": offset,
        "slope": slope,
        "step": dict(zip(model.step_names, step, strict=True)),
        "hand": dict(zip(model.hand_names, hand, strict=True)),
    }
    MODEL.write_text(json.dumps(fitted, indent=2) + "\n")
    print(f"{len(rows)} hands, {len(weights)} weights")
    print(f"Spearman, fitted: {spearmanr(model.predict(weights)[0], seconds)[0]:.3f}")
    print(f"Spearman, {FOLDS}-fold cross-validation: {spearmanr(held_out, seconds)[0]:.3f}")


if __name__ == "__main__":
    main()
