import numpy as np
from scipy.special import log_softmax, softmax

from tests.lessons.case import Case


def arrows(meet_x1, meet_x2, probe_x1, probe_x2, x1, x2, y, **weights):
    W = [[weights[f"{name}_w{j}"] for j in (1, 2)] for name in ("adelie", "chinstrap", "gentoo")]
    Z = np.column_stack([x1 - meet_x1, x2 - meet_x2]) @ np.transpose(W)
    own = log_softmax(Z, axis=1)[np.arange(len(y)), y.astype(int)]
    probed = softmax(np.array(W) @ [probe_x1 - meet_x1, probe_x2 - meet_x2])
    return {
        "accuracy": np.mean(Z.argmax(axis=1) == y),
        "loss": -own.mean(),
        "P(Adélie) at ?": probed[0],
        "P(Chinstrap) at ?": probed[1],
        "P(Gentoo) at ?": probed[2],
    }


def win_arrows(hand):
    hand.drag("Adélie's weights", (-4, -1))
    hand.drag("Chinstrap's weights", (3.5, -3))
    hand.drag("Gentoo's weights", (0.3, 4.5))
    hand.drag("where the regions meet", (0.25, 0.2))


def scores(z1, z2, z3):
    return {
        "score A − score C": z1 - z2,
        "score C − score G": z2 - z3,
        "the sum S": np.exp([z1, z2, z3]).sum(),
    }


def win_scores(hand):
    hand.drag("Chinstrap's score", (1, 3.8))
    assert not hand.done
    hand.drag("all three scores", (3, -2.8))


NO_ARROWS = {f"{name}_w{j}": 0 for name in ("adelie", "chinstrap", "gentoo") for j in (1, 2)}


CASES = [
    Case(
        "softmax_arrows()",
        "Three classes, three arrows",
        arrows,
        win_arrows,
        [NO_ARROWS, {"adelie_w1": 1000, "gentoo_w2": -1000}],
    ),
    Case(
        "softmax_scores()",
        "From scores to probabilities",
        scores,
        win_scores,
        [{"z1": 1002, "z2": 1001, "z3": 999}, {"z1": -5, "z2": 5, "z3": -1000}],
    ),
]
