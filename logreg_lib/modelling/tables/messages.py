"""How the reader of tables speaks: its refusal, and lists of lines or values."""

from collections.abc import Iterable

from logreg_lib.modelling.refusals import listed, quoted


class TableError(ValueError):
    """The file cannot be read without guessing."""


def some(items: Iterable[object]) -> str:
    """The first few items, and a count of the rest."""
    every = list(items)
    return listed([quoted(item) for item in every[:5]], len(every))


def lines(numbers: Iterable[int]) -> str:
    every = list(numbers)
    return f"{'line' if len(every) == 1 else 'lines'} {some(every)}"
