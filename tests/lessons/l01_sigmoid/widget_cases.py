import numpy as np
import statsmodels.api as sm

from logreg_lib import binary
from tests.lessons.case import Case


def rulers(z, **_):
    p = binary.sigmoid(z)
    return {"log-odds": z, "odds": p / (1 - p), "probability": p, "slope": p * (1 - p)}


def far_penguin(giant, x, y):
    mass, male = np.append(x, giant), np.append(y, 1)
    before, after = np.polyfit(x, y, 1), np.polyfit(mass, male, 1)
    was_male, is_male = (np.polyval(line, x) > 0.5 for line in (before, after))
    b, w = sm.Logit(male, sm.add_constant(mass)).fit(disp=False).params
    return {
        "giant's mass (kg)": giant,
        "line's cut-off (kg)": (0.5 - after[1]) / after[0],
        "logistic cut-off (kg)": -b / w,
        "predictions changed": np.sum(was_male != is_male),
    }


CASES = [
    Case(
        "sigmoid_rulers()",
        "The sigmoid and three rulers",
        rulers,
        lambda hand: hand.drag("odds", (9 / 20, 1)),
        [{"z": 1000}, {"z": -1000}],
    ),
    Case(
        "far_penguin()",
        "One far penguin",
        far_penguin,
        lambda hand: hand.drag("the giant", (4.6, 1)),
        [{"giant": 4.5}, {"giant": 31}, {"giant": 1000}],
    ),
]
