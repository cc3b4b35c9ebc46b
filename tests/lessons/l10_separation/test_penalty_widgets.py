"""What the two widgets about λ show, over the whole range of a drag."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import expit

from logreg_lib import widgets
from logreg_lib.scene import Curve, Shading
from tests.lessons.l10_separation.widget_cases import overfitting, polynomial_model, strength


def columns(scene):
    return {name: np.array(values) for name, values in scene.data.items()}


def test_the_fixed_boundary_separates_the_species_and_the_minimum_is_found():
    scene = widgets.penalty_strength()
    data = columns(scene)
    assert np.array_equal(data["x2"] - data["x1"] > 0.3 * np.sqrt(2), data["y"])
    for scene.l2 in (1e-9, 1e-4, 0.01, 1.6, 1e6):
        assert scene.readings == pytest.approx(strength(**scene.parameters, **data))


def test_the_shading_and_the_curves_are_those_of_the_penalised_fit():
    scene = widgets.overfitting()
    losses, model = scene.panels
    (shading,) = [mark for mark in model.marks if isinstance(mark, Shading)]
    curves = [mark for mark in losses.marks if isinstance(mark, Curve)]
    bills = np.random.default_rng(0).uniform([32, 15.3], [46.5, 21.8], (200, 2))
    for scene.log_l2 in (-6, -4.25, -1.5, 1):
        now, expected = scene.now(), overfitting(scene.log_l2, **columns(scene))
        probabilities = expit(polynomial_model(10.0**scene.log_l2)(bills))
        assert_allclose(now(shading.probabilities[1], *bills.T), probabilities, atol=1e-5)
        heights = [now(curve.height, scene.log_l2) for curve in curves]
        assert_allclose(heights, [expected["training loss"], expected["test loss"]], rtol=1e-5)
