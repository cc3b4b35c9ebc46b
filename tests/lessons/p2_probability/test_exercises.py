"""Primer P2's exercises and its widget's start, against answers worked out another way."""

import numpy as np
import pytest
import sympy as sp
from scipy import special, stats

from logreg_lib import datasets
from logreg_lib.lessons.p2_probability.bayes_square import bayes_square

p, a, c = sp.symbols("p a c")
MALIGNANT = p * a / (p * a + (1 - p) * c)


def by_log_probabilities(prior, likelihood):
    with np.errstate(divide="ignore"):
        return special.softmax(np.log(prior) + np.log(likelihood))


def what_a_copy_does():
    X, malignant = datasets.breast_cancer()
    first = X[:, 0] >= 14
    change = malignant[first & first.copy()].mean() - malignant[first].mean()
    return {0: "a", 1: "b", -1: "d"}[np.sign(change)]


ALTERNATIVES = {
    "enough-tumours": next(n for n in range(1, 999) if stats.binom.std(n, 0.4) / n <= 0.02),
    "many-explanations": by_log_probabilities,
    "posterior-odds": MALIGNANT / (1 - MALIGNANT),
    "a-second-report": what_a_copy_does(),
}


def test_the_widget_starts_at_the_share_that_counting_gives():
    X, malignant = datasets.breast_cancer()
    counted = malignant[X[:, 0] >= 14].mean()
    assert bayes_square().readings["posterior P(M | L)"] == pytest.approx(counted)


def test_finding_every_malignant_tumour_does_not_win():
    scene = bayes_square()
    scene.prior, scene.hit_rate = 0.05, 1
    assert not scene.done
    scene.alarm_rate = 0.04
    assert scene.done
