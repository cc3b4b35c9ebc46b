import numpy as np
from scipy.special import expit, logit

from tests.lessons.case import Case


def by_log_odds(prior, hit_rate, alarm_rate):
    return {
        "prior P(M)": prior,
        "P(L | M)": hit_rate,
        "P(L | not M)": alarm_rate,
        "posterior P(M | L)": expit(logit(prior) + np.log(hit_rate / alarm_rate)),
    }


def win_square(hand):
    hand.drag("the divider", (0.04, 0.5))
    hand.drag("large, if benign", (0.52, 0.015))


CASES = [
    Case(
        "bayes_square()",
        "Bayes' rule, as areas",
        by_log_odds,
        win_square,
        [
            {"prior": 0.01, "hit_rate": 1, "alarm_rate": 0.01},
            {"prior": 0.99, "hit_rate": 0.01, "alarm_rate": 1},
            {"hit_rate": 0.5, "alarm_rate": 0.5},
        ],
    )
]
