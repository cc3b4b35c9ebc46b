from functools import partial

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from logreg_lib import datasets, fit, newton
from logreg_lib.binary import loss, with_ones
from tests.lessons.case import Case

PENALISED = (newton.penalised_loss, newton.penalised_gradient, newton.penalised_hessian)


def vanishing(l2, x, y):
    zeros, ones, X = x[y == 0], x[y == 1], with_ones(x)
    if l2 == 0 and (zeros.max() <= ones.min() or ones.max() <= zeros.min()):
        return {"weight w": None, "intercept b": None, "cross-entropy": None, "penalty": 0}
    b, w = newton.newton(*(partial(f, l2=l2) for f in PENALISED), np.zeros(2), X, y).theta
    return {
        "weight w": w,
        "intercept b": b,
        "cross-entropy": loss([b, w], X, y),
        "penalty": l2 / 2 * w**2,
    }


def win_vanishing(hand):
    hand.drag("data point", (-0.3, 0))
    assert hand.readings()["weight w"] is None and not hand.done
    hand.slide("penalty λ", 5)


def strength(l2, grip, x1, x2, y):
    if l2 == 0:
        return {"λ": 0, "best length ‖w‖": None, "loss there": None, "mean confidence": None}
    margins = (2 * y - 1) * ((x2 - x1) / np.sqrt(2) - 0.3)
    best = brentq(lambda c: l2 * c - np.mean(margins * expit(-c * margins)), 0, 1000)
    return {
        "λ": l2,
        "best length ‖w‖": best,
        "loss there": np.logaddexp(0, -best * margins).mean(),
        "mean confidence": expit(best * margins).mean(),
    }


def win_strength(hand):
    hand.drag("the penalty λ", (6, -0.02))
    assert hand.readings()["best length ‖w‖"] is None and not hand.done
    hand.drag("the penalty λ", (1.5, 0.6))


def polynomial_model(l2):
    """A function from bills to scores, with scikit-learn's features and the library's `fit`."""
    bills, male = adelies()
    powers, centre = PolynomialFeatures(5, include_bias=False), bills[::3].mean(axis=0)
    features = powers.fit_transform(bills[::3] - centre)
    scaler = StandardScaler().fit(features)
    theta = fit(scaler.transform(features), male[::3], l2=l2).theta
    return lambda new: with_ones(scaler.transform(powers.transform(new - centre))) @ theta


def adelies():
    return datasets.penguin_sex("bill_length_mm", "bill_depth_mm", species=["Adelie"])


def overfitting(log_l2, x1, x2, y):
    l2 = 10 ** (np.round(4 * np.clip(log_l2, -6, 1)) / 4)
    model = polynomial_model(l2)
    bills, male = (np.delete(column, np.s_[::3], axis=0) for column in adelies())
    scores = model(np.column_stack([x1, x2]))
    return {
        "λ": l2,
        "training accuracy": np.mean((scores >= 0) == y),
        "training loss": np.logaddexp(0, (1 - 2 * y) * scores).mean(),
        "test loss": np.logaddexp(0, (1 - 2 * male) * model(bills)).mean(),
    }


def win_overfitting(hand):
    hand.drag("the penalty λ", (-1.5, 1.4))
    assert hand.readings()["test loss"] < 0.45 and not hand.done
    hand.drag("the penalty λ", (1, 1.4))


CASES = [
    Case(
        "vanishing_minimum()",
        "The vanishing minimum",
        vanishing,
        win_vanishing,
        [{"l2": 1e6}, {"l2": 1e-300}],
    ),
    Case(
        "penalty_strength()",
        "The strength of the penalty",
        strength,
        win_strength,
        [{"l2": 0}, {"l2": 1e6}, {"l2": 1e-9}],
    ),
    Case(
        "overfitting()",
        "Overfitting and underfitting",
        overfitting,
        win_overfitting,
        [{"log_l2": 100}, {"log_l2": -100}, {"log_l2": -5}],
    ),
]
