from functools import cache

import numpy as np
from scipy.special import logit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, recall_score, roc_auc_score

from logreg_lib import datasets
from tests.lessons.case import Case


def views(threshold, miss_cost, p, y, **_):
    cleared, alarms, misses, found = confusion_matrix(y, p >= threshold).ravel()
    return {
        "threshold": threshold,
        "recall": found / (found + misses),
        "precision": found / (found + alarms) if found + alarms else np.nan,
        "false positive rate": alarms / (alarms + cleared),
        "cost": alarms + miss_cost * misses,
    }


def win_views(hand):
    hand.drag("the threshold", (logit(0.2), 1))
    assert not hand.done
    hand.drag("the threshold", (logit(0.011), 0.3))


def roc_point(threshold, p, y, **_):
    cleared, alarms, misses, found = confusion_matrix(y, p >= threshold).ravel()
    return {
        "threshold": threshold,
        "true positives": found,
        "recall": found / (found + misses),
        "false positives": alarms,
        "false positive rate": alarms / (alarms + cleared),
    }


@cache
def weighted_fit(m):
    """The share of eights, and the test set's probabilities and labels, with weights for copies."""
    pixels, digit = datasets.digits()
    train, test = np.split(np.random.default_rng(0).permutation(len(digit)), [900])
    eight = digit == 8
    weights = np.where(eight[train], m, 1)
    model = LogisticRegression(solver="newton-cholesky", tol=1e-12)
    strength = 0.001 * weights.sum()
    model.set_params(**{"alpha": strength} if hasattr(model, "alpha") else {"C": 1 / strength})
    model.fit(pixels[train] / 16, eight[train], sample_weight=weights)
    p = model.predict_proba(pixels[test] / 16)[:, 1]
    return np.average(eight[train], weights=weights), p, eight[test]


def rebalanced(copies, **_):
    m = int(np.clip(np.floor(copies + 0.5), 1, 16))
    share, p, y = weighted_fit(m)
    return {
        "copies": m,
        "share of eights": share,
        "AUC": roc_auc_score(y, p),
        "recall": recall_score(y, p >= 0.5),
        "expected eights": p.sum(),
    }


CASES = [
    Case(
        "roc_threshold()",
        "Each threshold is a point on the ROC curve",
        roc_point,
        lambda hand: hand.drag("the threshold", (logit(0.008), 5)),
        [{"threshold": 0}, {"threshold": 0.999}, {"threshold": 1000}],
    ),
    Case(
        "rebalancing()",
        "What rebalancing changes",
        rebalanced,
        lambda hand: hand.drag("the share of eights", (0.1, 0.1)),
        [{"copies": -1000}, {"copies": 2.4}, {"copies": 1000}],
    ),
    Case(
        "threshold_views()",
        "The threshold sets the cost",
        views,
        win_views,
        [
            {"threshold": 0, "miss_cost": 49},
            {"threshold": 0.999, "miss_cost": 0.25},
            {"threshold": -1000, "miss_cost": 1000},
        ],
    ),
]
