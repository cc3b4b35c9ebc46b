"""The penalty that cross-validation chooses, against scikit-learn's own search."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from logreg_lib import fit
from logreg_lib.modelling import solver, tuning


def sample(classes):
    random = np.random.default_rng(1)
    X = pd.DataFrame(random.normal(size=(120, 6)) * [1, 10, 1e3, 1e-3, 1, 1]).add_prefix("x")
    scores = X.x0 + X.x1 / 10 + random.logistic(size=120)
    return X, pd.qcut(scores, classes, labels=False)


def theirs(X, y, l2):
    model = LogisticRegression(solver="newton-cholesky", tol=1e-10)
    strength = len(X) * l2
    model.set_params(**{"alpha": strength} if hasattr(model, "alpha") else {"C": 1 / strength})
    return make_pipeline(StandardScaler(), model).fit(X, y)


@pytest.mark.parametrize("classes", [2, 3])
def test_it_chooses_and_fits_as_scikit_learn_does(classes):
    X, y = sample(classes)
    folds = [tuning.folds_of(y.to_numpy()) == k for k in range(5)]

    def loss(l2):
        P = [theirs(X[~k], y[~k], l2).predict_proba(X[k]) for k in folds]
        return log_loss(pd.concat([y[k] for k in folds]), np.vstack(P))

    model = tuning.fit_with_best_penalty(X, y)
    assert model.l2 == min(tuning.PENALTIES[:9], key=loss)
    reference = theirs(X, y, model.l2)
    np.testing.assert_allclose(model.predict_proba(X), reference.predict_proba(X), atol=1e-8)
    weights = reference[-1].coef_ / reference[0].scale_
    np.testing.assert_allclose(np.atleast_2d(model.theta)[:, 1:], weights, rtol=1e-6)


def test_the_units_change_nothing():
    X, y = sample(2)
    X["ward"] = list("abc") * 40
    other = X.assign(x0=X.x0 * 1e6 + 273, x2=X.x2 / 1e3)
    first, second = (tuning.fit_with_best_penalty(each, y) for each in (X, other))
    assert first.l2 == second.l2
    np.testing.assert_allclose(first.predict_proba(X), second.predict_proba(other), atol=1e-9)


def test_a_rare_class_keeps_most_of_its_odds_ratio():
    table = pd.read_csv(Path(__file__).with_name("tables") / "rare_class.csv")
    X, y = table[["amount"]], table["fraud"]
    assert tuning.fit_with_best_penalty(X, y).theta[1] > 0.85 * fit(X, y).theta[1]
    assert fit(X, y, l2=0.01).theta[1] < 0.7 * fit(X, y).theta[1]


def test_each_fit_along_the_path_takes_few_passes_through_the_rows(monkeypatch):
    passes, one_pass = [], solver.local_quadratic
    monkeypatch.setattr(solver, "local_quadratic", lambda *a: passes.append(1) or one_pass(*a))
    X, y = sample(4)
    path = tuning._losses(X.to_numpy(), np.ones(6, bool), y.to_numpy(), np.arange(120) < 24)
    for l2, loss in zip(tuning.PENALTIES, path, strict=True):
        P = theirs(X[24:], y[24:], l2).predict_proba(X[:24])
        assert loss == pytest.approx(log_loss(y[:24], P, normalize=False), rel=1e-3)
    assert len(passes) <= 2 * len(tuning.PENALTIES)


def test_a_class_with_one_row_is_in_every_fit():
    X, y = sample(2)
    y[0] = 2
    assert tuning.fit_with_best_penalty(X, y).counts[2] == 1
