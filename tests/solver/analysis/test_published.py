"""The quick ones of the published figures, and a seeded share of the slow ones."""

import random
from itertools import product

import pytest

import solver
from scripts.published_figures import FIGURES, TICKETS
from tests.solver import house_brute


@pytest.mark.parametrize("name", ["joins", "all-ten", "1234", "first-missed"])
@pytest.mark.slow
def test_figure(name):
    work, published = FIGURES[name]
    assert work() == published


@pytest.mark.parametrize("rules", TICKETS)
def test_a_share_of_the_tickets(rules):
    for ticket in random.Random(rules).sample(list(product(range(10), repeat=4)), 8):
        made = house_brute.values(ticket, {"in order", *rules.split()})
        assert (solver.solve(ticket, ordered=True, rules=rules) is not None) == (10 in made)


def test_a_share_of_the_hectocs():
    rng = random.Random(0)
    for hand in (rng.choices(range(1, 10), k=6) for _ in range(60)):
        assert solver.check(str(solver.solve(hand, rules="hectoc")), hand, rules="hectoc")
    assert solver.solve([1, 1, 2, 1, 1, 7], rules="hectoc") is None
