"""Text as labels: the classes of y and the categories of a column are read in the same way."""

import re
from collections import Counter
from collections.abc import Iterable

import numpy as np
import pandas as pd

from logreg_lib.guards import Array
from logreg_lib.modelling.refusals import BadColumn, listed, quoted, rows_where

NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?")
DRESSED_NUMBER = re.compile(r"[-+−]?[$£€]? ?[-+−]?\d[\d.,'\s]*[%$£€]?")  # 1,200 or $5 or 3,5 %


def spelling(value: object) -> str:
    """A label as text. The code 2 is the same label after pandas has made it 2.0."""
    if isinstance(value, float | np.floating) and value.is_integer():
        value = int(value)
    return (value.decode(errors="replace") if isinstance(value, bytes) else str(value)).strip()


def key(value: object) -> str:
    """What is left of a label when case and surrounding spaces are ignored."""
    return spelling(value).casefold()


def place_among(label: object, classes: Iterable[object]) -> int | None:
    """Which of the classes the reader means by `label`, if any."""
    meant = (np.isscalar(label) and (each == label or key(each) == key(label)) for each in classes)
    return next((place for place, found in enumerate(meant) if found), None)


def read_labels(values: pd.Series) -> tuple[Array, list[str]]:
    """Each row's place among the labels (−1 if missing or blank), and the labels.

    They are in alphabetical order, or a pandas category's own, and in their commonest spelling.
    The alphabet ends with ~.
    """
    declared = isinstance(values.dtype, pd.CategoricalDtype)
    codes, found = pd.factorize(values if declared else values.map(spelling, "ignore"), sort=True)
    counts = np.bincount(codes + 1, minlength=len(found) + 1)[1:]
    spellings: dict[str, Counter[str]] = {}
    for value, count in zip(found, counts, strict=True):
        spellings.setdefault(key(value), Counter())[spelling(value)] += count
    spellings.pop("", None)
    keys = list(spellings) if declared else sorted(spellings, key=lambda k: (k[0] == "~", k))
    place = {each: number for number, each in enumerate(keys)}
    places = np.array([*(place.get(key(value), -1) for value in found), -1])
    return places[codes], [spellings[each].most_common(1)[0][0] for each in keys]


def check_not_numbers(
    codes: Array, labels: list[str], subject: str, code: str, index: pd.Index | None
) -> None:
    """Refuse text that is mostly numbers. `code` is how the reader would type the column."""
    plain = np.array([bool(NUMBER.fullmatch(label.lower())) for label in labels])
    numeric = plain | np.array([bool(DRESSED_NUMBER.fullmatch(label)) for label in labels])
    if numeric.mean() <= 0.5 and numeric[codes].mean() <= 0.5:
        return
    otherwise = f"If they are codes for categories, use {code}.astype('category')."
    if plain.all():
        raise BadColumn(
            f"{subject} holds numbers stored as text. If they are amounts, use "
            f"pd.to_numeric({code}). {otherwise}"
        )
    strays = ~plain if numeric.all() else ~numeric
    examples = listed([quoted(labels[each]) for each in np.flatnonzero(strays)[:5]], strays.sum())
    mend = (
        "Remove the signs, or read the file again with the thousands= or decimal= option of "
        "pd.read_csv."
        if numeric.all()
        else f"Correct those cells, or mark them missing: pd.to_numeric({code}, errors='coerce')."
    )
    raise BadColumn(
        f"{subject} looks like numbers, but has the text {examples} in "
        f"{rows_where(strays[codes], index)}. {mend} {otherwise}"
    )


def mostly_unique(labels: int, rows: int) -> bool:
    """Whether so few rows share each label that the labels look like names for the rows."""
    return labels == rows > 3 or labels >= max(rows / 2, 10)
