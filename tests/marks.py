import pytest


def quick_then_slow(first, *others):
    """Parameters of which only the first runs without `-m slow`. A tuple holds one value for each argument."""
    rows = (other if isinstance(other, tuple) else (other,) for other in others)
    return [first, *(pytest.param(*row, marks=pytest.mark.slow) for row in rows)]
