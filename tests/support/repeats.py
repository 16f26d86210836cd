"""One behaviour, tried again in another language, size or seed: that waits for `--full`."""

import pytest


def mostly_full(cases, *usual):
    """Parameters of which only the `usual` ones run by default."""
    cases = list(cases)
    assert usual
    assert all(each in cases for each in usual)
    return [
        pytest.param(*(each if type(each) is tuple else [each]), marks=_marks(each in usual))
        for each in cases
    ]


def _marks(is_usual):
    return () if is_usual else pytest.mark.full
