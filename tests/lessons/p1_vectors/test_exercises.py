"""Primer P1's exercises and its widget's matrix, against answers worked out another way."""

import numpy as np
import pytest
import sympy as sp

from logreg_lib import datasets
from logreg_lib.lessons.p1_vectors.matrix_stretch import matrix_stretch

r = sp.Symbol("r", positive=True)
LEAST, GREATEST = sorted(sp.Matrix([[1, r], [r, 1]]).eigenvals(), key=lambda e: e.subs(r, 0.5))


def what_a_copy_does():
    M = np.ones((2, 2))
    found = (*np.linalg.eigvalsh(M).round(9), np.linalg.matrix_rank(M) == 2)
    return {(1, 1, True): "a", (0, 2, False): "b", (0, 2, True): "c", (-1, 1, True): "d"}[found]


ALTERNATIVES = {
    "along-the-arrow": np.hypot(2, -1) * np.cos(np.arctan2(4, 3) - np.arctan2(-1, 2)),
    "column-products": lambda X, y: [sum(X[:, j] * y) for j in range(X.shape[1])],
    "ratio-of-curvatures": GREATEST / LEAST,
    "the-same-column": what_a_copy_does(),
}


def test_the_widget_starts_at_the_penguins_correlation():
    X, _ = datasets.penguin_sex("bill_depth_mm", "body_mass_g", species=["Adelie"])
    assert matrix_stretch().r == pytest.approx(np.corrcoef(X.T)[0, 1], abs=0.005)


@pytest.mark.parametrize("correlation", [-0.9, 0.3, 0.58])
def test_only_the_eigenvector_that_shrinks_wins(correlation):
    scene = matrix_stretch()
    scene.r = correlation
    values, vectors = np.linalg.eigh([[1, correlation], [correlation, 1]])
    for value, vector in zip(values, vectors.T, strict=True):
        scene.v1, scene.v2 = vector
        assert scene.readings["curvature v · (Mv)"] == pytest.approx(value)
        assert scene.done == (value < 1)
