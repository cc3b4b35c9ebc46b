from functools import cache
from importlib.resources import files

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from scipy.special import expit, logit

from tests.lessons.case import Case

MEASUREMENTS = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]


@cache
def penguin_model():
    table = pd.read_csv(files("logreg_lib.datasets") / "penguins.csv").dropna()
    training = table.drop(table.groupby("sex").sample(frac=0.25, random_state=0).index)
    training["male"] = (training["sex"] == "male").astype(int)
    return smf.logit(f"male ~ species + {' + '.join(MEASUREMENTS)}", training).fit(disp=0)


def one_penguin(x1, x2, x3, x4, x5, **_):
    species = ["Adelie", "Chinstrap", "Gentoo"][int(np.clip(np.floor(x1 + 0.5), 0, 2))]
    sizes = [x2, x3, np.floor(x4 + 0.5), np.floor(x5 + 0.5)]  # the last two are whole numbers
    row = pd.DataFrame([[species, *sizes]], columns=["species", *MEASUREMENTS])
    score, average = logit(penguin_model().predict(row).item()), penguin_model().fittedvalues.mean()
    return {
        "average score": average,
        "+ contributions": score - average,
        "= score": score,
        "probability": expit(score),
    }


def win(hand):
    hand.drag("species", (0.7, 0))  # just past halfway from Chinstrap to Gentoo
    assert hand.centre("species") == pytest.approx(hand.pixels("species", (5 / 6, 0)), abs=2)
    hand.drag("body_mass_g", (0.1, -4))


CASES = [
    Case(
        "contributions()",
        "One row, feature by feature",
        one_penguin,
        win,
        [
            {"x1": -0.5, "x2": 59.6, "x3": 21.5, "x4": 231, "x5": 6300},
            {"x1": 2.5, "x2": 32.1, "x3": 13.1, "x4": 172, "x5": 2700},
            {"x1": 1000, "x2": -1000, "x5": 1e9},
        ],
    )
]
