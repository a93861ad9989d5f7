"""Turns equations between the target and the numbers into solutions."""

from functools import cache, reduce
from itertools import combinations

from solver.engines.exact import combine_values
from solver.engines.sieve.branches import Branches, Tree
from solver.engines.sieve.equations import find_equations
from solver.engines.sieve.plans import TARGET, list_leaves
from solver.errors import Deadline
from solver.expression import Expression, Number, Operation, flatten_terms, negate
from solver.puzzle import Hand


def solve(hand: Hand, target: int, deadline: Deadline) -> Expression | None:
    """A solution for a sorted hand of three numbers or more."""
    solution = _find_solution(hand, target, deadline)
    return None if solution is None else _remove_nesting(solution)


def _find_solution(hand: Hand, target: int, deadline: Deadline) -> Expression | None:
    branches = Branches((abs(target), *hand))
    deadline.check(branches.node_count // 6)
    all_leaves = (1 << len(branches.leaves)) - 1
    if 0 not in branches.leaves:
        for equation in find_equations(branches, all_leaves, deadline):
            magnitude = _build_expression(_isolate_target(*equation.children))
            if solution := magnitude if target > 0 else negate(magnitude):
                return solution
    if not (pair := _find_two_equations(branches, all_leaves, deadline)):
        return None
    main, zero = pair
    spare = [Number(branches.leaves[leaf]) for leaf in list_leaves(all_leaves ^ main.mask ^ zero.mask)]
    zero_product = reduce(lambda left, right: Operation("*", left, right), spare, _build_expression(zero))
    if target == 0 and main.mask == TARGET:
        return zero_product
    magnitude = _build_expression(_isolate_target(*main.children))
    return Operation("+", magnitude, zero_product) if target > 0 else Operation("-", zero_product, magnitude)


def _find_two_equations(branches: Branches, all_leaves: int, deadline: Deadline) -> tuple[Tree, Tree] | None:
    """Finds an equation with the target and a disjoint one without, whose 0 is multiplied by any unused numbers."""

    @cache
    def equation(mask: int) -> Tree | None:
        return next(find_equations(branches, mask, deadline), None)

    for small_size in range(1, all_leaves.bit_count() // 2 + 1):
        for small in _subsets(all_leaves, small_size):
            if not (first := equation(small)):
                continue
            for large_size in range(small_size, all_leaves.bit_count() - small_size + 1):
                for large in _subsets(all_leaves ^ small, large_size):
                    if (small | large) & TARGET and (second := equation(large)):
                        return (first, second) if small & TARGET else (second, first)
    return None


def _subsets(mask: int, size: int) -> list[int]:
    return [sum(bits) for bits in combinations([1 << leaf for leaf in list_leaves(mask)], size)]


def solve_for_target(side: Tree, other: Tree) -> Expression:
    return _remove_nesting(_build_expression(_isolate_target(side, other)))


def _isolate_target(side: Tree, other: Tree) -> Tree:
    """Solves `side = other` for the target, by moving one branch across at a time."""
    if other.mask & TARGET:
        side, other = other, side
    while side.mask != TARGET:
        side, moved = sorted(side.children, key=lambda child: not child.mask & TARGET)
        other = Tree(side.value, other.mask | moved.mask, (other, moved))
    return other


def _build_expression(tree: Tree) -> Expression:
    """Builds the expression for a tree, choosing at each step the operator that gives its value."""
    if not tree.children:
        return Number(tree.value[0])
    a, b = sorted(tree.children, key=lambda child: -child.mask.bit_count())
    total, difference, product, quotient, reverse_difference, reverse_quotient = combine_values(a.value, b.value)
    # The last of equal keys wins. Subtraction is last, since only an expression that has one can be negated.
    operator, left, right = {
        reverse_quotient: ("/", b, a),
        quotient: ("/", a, b),
        product: ("*", a, b),
        total: ("+", a, b),
        reverse_difference: ("-", b, a),
        difference: ("-", a, b),
    }[tree.value]
    return Operation(operator, _build_expression(left), _build_expression(right))


def _remove_nesting(expression: Expression) -> Expression:
    """Undoes the nesting that moving branches leaves: a÷(b÷c) becomes a×c÷b, and a−(b−c) a+c−b."""
    if not isinstance(expression, Operation):
        return expression
    signs = "+-" if expression.operator in "+-" else "*/"
    (_, first), *rest = sorted(flatten_terms(expression, signs), key=lambda term: term[0])
    result = _remove_nesting(first)
    for inverted, part in rest:
        result = Operation(signs[inverted], result, _remove_nesting(part))
    return result
