"""The bars of the widget, which no readout repeats."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import softmax

from logreg_lib import widgets
from logreg_lib.scene import Bars


@pytest.mark.parametrize("shift", [0, 1000, -1000])
def test_the_bars_are_the_softmax_of_the_scores_whatever_is_added(shift):
    scene, scores = widgets.softmax_scores(), np.array([-0.5, 3, 1.2])
    scene.z1, scene.z2, scene.z3 = scores + shift
    bars = [mark for mark in scene.panels[1].marks if isinstance(mark, Bars)]
    assert_allclose([scene.now()(bar.height) for bar in bars], softmax(scores))
