import pytest


def quick_then_slow(first, *others):
    """Parameters of which only the first runs without `-m slow`."""
    return [first, *(pytest.param(other, marks=pytest.mark.slow) for other in others)]
