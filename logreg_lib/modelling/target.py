"""From the reader's y to classes, and each row's place among them."""

import numpy as np
import pandas as pd

from logreg_lib.guards import Array
from logreg_lib.modelling import limits
from logreg_lib.modelling.inputs import Table, holds_numbers
from logreg_lib.modelling.labels import check_not_numbers, mostly_unique, place_among, read_labels
from logreg_lib.modelling.refusals import (
    BadInput,
    BadTarget,
    MissingValues,
    TooLarge,
    listed,
    quoted,
    rows_where,
)

NUMBERED_CLASSES = 20  # any more whole numbers than this are a count or a measurement


def read_target(table: Table, positive: object, index: pd.Index | None) -> tuple[Array, Array]:
    """Labels from 0 to K − 1, and the classes that they stand for."""
    if table.shape[1] != 1:
        raise BadInput(
            f"y has {table.shape[1]} columns, but it must be one column of labels. "
            "If it is one-hot, pass np.argmax(y, axis=1)."
        )
    if isinstance(table, np.ndarray):
        y, classes = _from_numbers(table[:, 0], index, declared=False)
    else:
        y, classes = _from_pandas(table.iloc[:, 0], index)
    if len(classes) == 1:
        raise BadTarget(
            f"y has only one class, {quoted(classes[0])}, so there is nothing to tell apart. "
            "Add rows of another class, or check that a filter has not removed them."
        )
    if positive is not None and _place_of(positive, classes) == 0:
        return 1 - y, classes[::-1]
    return y, classes


def _from_pandas(values: pd.Series, index: pd.Index | None) -> tuple[Array, Array]:
    _check_present(values.isna().to_numpy(), index)
    declared = isinstance(values.dtype, pd.CategoricalDtype)
    if declared:
        values = pd.Series(np.asarray(values))
    if holds_numbers(values):
        numbers = values.infer_objects().to_numpy()
        return _from_numbers(
            numbers.astype(float) if numbers.dtype == object else numbers, index, declared
        )
    if values.dtype.kind in "mMc":
        raise BadTarget(
            f"y holds {values.dtype} values, not classes. Turn it into a question with a few "
            "answers, such as whether each value is past a cut-off."
        )
    y, labels = read_labels(values)
    _check_present(y < 0, index)
    if not declared and len(labels) > 2:
        check_not_numbers(y, labels, "y", "y", index)
        if mostly_unique(len(labels), len(y)):
            raise BadTarget(
                f"y has {len(labels):,} different labels in {len(y):,} rows, so it looks like an "
                "identifier. Choose a column whose labels are shared by many rows."
            )
    _check_count(len(labels))
    return y.astype(np.int8), np.array(labels, dtype=object)


def _from_numbers(values: Array, index: pd.Index | None, declared: bool) -> tuple[Array, Array]:
    ordered = np.sort(values)  # several times quicker than np.unique
    classes = ordered[np.append(True, ordered[1:] != ordered[:-1])]
    if not np.isfinite(classes).all():
        _check_present(~np.isfinite(values), index)
    K = len(classes)
    measured = K > 2 and (
        K > NUMBERED_CLASSES or mostly_unique(K, len(values)) or (classes % 1).any()
    )
    if measured and not declared:
        raise BadTarget(
            f"y looks continuous: it has {K:,} different numbers, from {classes[0]:g} to "
            f"{classes[-1]:g}, and logistic regression predicts classes. Use linear regression, or "
            f"ask a yes/no question such as y > {np.median(values):g}. If each number really is a "
            "class, pass pd.Categorical(y)."
        )
    _check_count(K)
    y = np.zeros(len(values), dtype=np.int8)
    for label in classes[1:]:
        y += values >= label
    return y, classes


def _check_present(absent: Array, index: pd.Index | None) -> None:
    if absent.any():
        raise MissingValues(
            f"y is missing or infinite in {rows_where(absent, index)}. "
            "A row with no label teaches nothing: drop it from both X and y."
        )


def _check_count(classes: int) -> None:
    if classes > limits.CLASSES:
        raise TooLarge(
            f"y has {classes:,} classes, and the limit is {limits.CLASSES}. Merge the rare ones."
        )


def _place_of(positive: object, classes: Array) -> int:
    names = listed([quoted(each) for each in classes])
    if len(classes) > 2:
        raise BadInput(
            f"positive= chooses between two classes, but y has {names}. Leave it out, or fit "
            f"y == {quoted(positive)} to set one class against the rest."
        )
    if (place := place_among(positive, classes.tolist())) is not None:
        return place
    raise BadInput(f"positive={quoted(positive)} is not a class of y. Choose between {names}.")
