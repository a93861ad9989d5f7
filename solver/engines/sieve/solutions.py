"""Turns equations between the target and the numbers into solutions."""

from functools import cache, reduce
from itertools import combinations

from solver.engines.exact import results
from solver.engines.sieve.branches import Branches, Tree
from solver.engines.sieve.equations import equations
from solver.engines.sieve.plans import members
from solver.errors import Deadline
from solver.expression import Expression, Number, Operation, negated
from solver.puzzle import Hand

_TARGET = 1  # The mask of the first leaf.


def solve(hand: Hand, target: int, deadline: Deadline) -> Expression | None:
    """A solution for a sorted hand of three numbers or more."""
    solution = _find(hand, target, deadline)
    return solution and _tidied(solution)


def _find(hand: Hand, target: int, deadline: Deadline) -> Expression | None:
    branches = Branches((abs(target), *hand))
    deadline.check(branches.nodes // 6)
    everything = (1 << len(branches.leaves)) - 1
    if 0 not in branches.leaves:
        for equation in equations(branches, everything, deadline):
            size = _expression(_isolate_target(*equation.children))
            if solution := size if target > 0 else negated(size):
                return solution
    if not (pair := _two_equations(branches, everything, deadline)):
        return None
    main, zero = pair
    spare = [Number(branches.leaves[leaf]) for leaf in members(everything ^ main.mask ^ zero.mask)]
    nothing = reduce(lambda left, right: Operation("*", left, right), spare, _expression(zero))
    if target == 0 and main.mask == _TARGET:
        return nothing
    size = _expression(_isolate_target(*main.children))
    return Operation("+", size, nothing) if target > 0 else Operation("-", nothing, size)


def _two_equations(branches: Branches, everything: int, deadline: Deadline) -> tuple[Tree, Tree] | None:
    """One equation with the target and a separate one without, whose 0 absorbs all other numbers."""

    @cache
    def equation(mask: int) -> Tree | None:
        return next(equations(branches, mask, deadline), None)

    for few in range(1, everything.bit_count() // 2 + 1):
        for small in _subsets(everything, few):
            if not (first := equation(small)):
                continue
            for many in range(few, everything.bit_count() - few + 1):
                for large in _subsets(everything ^ small, many):
                    if (small | large) & _TARGET and (second := equation(large)):
                        return (first, second) if small & _TARGET else (second, first)
    return None


def _subsets(mask: int, size: int) -> list[int]:
    return [sum(bits) for bits in combinations([1 << leaf for leaf in members(mask)], size)]


def solved_for_target(side: Tree, other: Tree) -> Expression:
    return _tidied(_expression(_isolate_target(side, other)))


def _isolate_target(side: Tree, other: Tree) -> Tree:
    """Solves `side = other` for the target, by moving one branch across at a time."""
    if other.mask & _TARGET:
        side, other = other, side
    while side.mask != _TARGET:
        side, moved = sorted(side.children, key=lambda child: not child.mask & _TARGET)
        other = Tree(side.value, other.mask | moved.mask, (other, moved))
    return other


def _expression(tree: Tree) -> Expression:
    if not tree.children:
        return Number(tree.value[0])
    a, b = sorted(tree.children, key=lambda child: -child.mask.bit_count())
    total, difference, product, quotient, back_difference, back_quotient = results(a.value, b.value)
    # Subtraction wins a tie, since only an expression that has one can be negated.
    operator, left, right = {
        back_quotient: ("/", b, a),
        quotient: ("/", a, b),
        product: ("*", a, b),
        total: ("+", a, b),
        back_difference: ("-", b, a),
        difference: ("-", a, b),
    }[tree.value]
    return Operation(operator, _expression(left), _expression(right))


def _tidied(expression: Expression) -> Expression:
    """Undoes the nesting that moving branches leaves: a÷(b÷c) becomes a×c÷b, and a−(b−c) a+c−b."""
    if not isinstance(expression, Operation):
        return expression
    signs = "+-" if expression.operator in "+-" else "*/"
    (_, tidy), *rest = sorted(_chain(expression, signs, inverted=False), key=lambda link: link[0])
    for inverted, part in rest:
        tidy = Operation(signs[inverted], tidy, part)
    return tidy


def _chain(expression: Expression, signs: str, *, inverted: bool) -> list[tuple[bool, Expression]]:
    if not isinstance(expression, Operation) or expression.operator not in signs:
        return [(inverted, _tidied(expression))]
    right = _chain(expression.right, signs, inverted=inverted != (expression.operator == signs[1]))
    return _chain(expression.left, signs, inverted=inverted) + right
