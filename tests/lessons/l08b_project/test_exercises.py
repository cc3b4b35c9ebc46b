"""The project's stages, against answers worked out another way, and against other libraries."""

import mpmath
import numpy as np
import pytest
from scipy import special
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from logreg_lib import datasets
from logreg_lib.lessons.l08b_project import exercises

MEASUREMENTS, MALIGNANT = datasets.breast_cancer()
TRAIN, TEST = np.split(np.random.default_rng(0).permutation(len(MALIGNANT)), [400])


def precise_sigmoid(z):
    return np.array([float(1 / (1 + mpmath.exp(-each))) for each in z])


def precise_loss(theta, X, y):
    costs = [mpmath.log1p(mpmath.exp(z)) - label * z for z, label in zip(X @ theta, y, strict=True)]
    return float(sum(costs) / len(costs))


def by_complex_step(loss, theta):
    """The slope is the imaginary part after a tiny imaginary move, with no loss of digits."""
    moves = 1e-30j * np.eye(theta.size).reshape(-1, *theta.shape)
    return np.reshape([loss(theta + move).imag / 1e-30 for move in moves], theta.shape)


def gradient(theta, X, y):
    return by_complex_step(lambda at: np.mean(np.log(1 + np.exp(X @ at)) - y * (X @ at)), theta)


def softmax_gradient(Theta, X, y):
    def loss(at):
        return np.mean(np.log(np.exp(X @ at.T).sum(axis=1)) - (X * at[y]).sum(axis=1))

    return by_complex_step(loss, Theta)


def finite_differences(theta, X, y, h):
    ends = [[precise_loss(theta + s * h * e, X, y) for s in (-1, 1)] for e in np.eye(len(theta))]
    return np.diff(ends).ravel() / (2 * h)


def design_matrix(features, training):
    centres = sum(training) / len(training)
    spreads = np.sqrt(sum((training - centres) ** 2) / len(training))
    return [[1, *((row - centres) / spreads)] for row in features]


def descend(theta, X, y, step_size, steps):
    rest = (
        descend(theta - step_size * gradient(theta, X, y), X, y, step_size, steps - 1)
        if steps
        else []
    )
    return [theta, *rest]


def verdict_on_the_clinic():
    features = MEASUREMENTS[:, [0, 1, 4]]
    model = make_pipeline(StandardScaler(), LogisticRegression(C=np.inf))
    model.fit(features[TRAIN], MALIGNANT[TRAIN])
    new = features[TEST][(MALIGNANT[TEST] == 1) & (features[TEST, 0] > 17)][:20]
    assert len(new) == 20 and model.predict(new).all()
    return "b" if model[-1].predict(StandardScaler().fit_transform(new)).sum() < 14 else "a"


ALTERNATIVES = {
    "project-sigmoid": precise_sigmoid,
    "project-loss": precise_loss,
    "slope-at-the-start": gradient(np.zeros(1), np.ones((400, 1)), MALIGNANT[TRAIN]).item(),
    "project-gradient": gradient,
    "project-finite-differences": finite_differences,
    "project-standardise": design_matrix,
    "a-clinics-own-means": verdict_on_the_clinic(),
    "project-descent": descend,
    "project-predict": lambda theta, X, threshold: X @ theta >= np.log(threshold / (1 - threshold)),
    "project-softmax": lambda Z: np.exp(Z - np.logaddexp.reduce(Z, axis=1)[:, None]),
    "project-softmax-gradient": softmax_gradient,
}


@pytest.mark.parametrize(
    ("stage", "theirs"),
    [
        (exercises.SIGMOID, special.expit),
        (exercises.SOFTMAX, lambda Z: special.softmax(Z, axis=1)),
        (
            exercises.DESIGN_MATRIX,
            lambda a, b: np.insert(StandardScaler().fit(b).transform(a), 0, 1, 1),
        ),
    ],
    ids=["sigmoid", "softmax", "design_matrix"],
)
def test_a_solution_agrees_with_a_library_that_the_reader_may_not_use(stage, theirs):
    for case in stage.all_cases:
        assert stage.solution(*case) == pytest.approx(theirs(*case))
