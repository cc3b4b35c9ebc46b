"""Primer P2: Bayes' rule as areas, in a square that stands for all the tumours."""

import sympy as sp

from logreg_lib import datasets
from logreg_lib import scene as sc
from logreg_lib.scene import U, V

prior, hit_rate, alarm_rate = sp.symbols("prior hit_rate alarm_rate", real=True)
LARGE = 14  # the least mean radius that counts as large


def shares(label: str) -> sc.Axis:
    return sc.Axis(f"{label} (%)", 0, 1, [0, 0.25, 0.5, 0.75, 1], ["0", "25", "50", "75", "100"])


def posterior(before: sp.Expr) -> sp.Expr:
    return before * hit_rate / (before * hit_rate + (1 - before) * alarm_rate)


def bayes_square() -> sc.Description:
    """The probability that a tumour with large nuclei is malignant.

    The traits are `prior`, `hit_rate` and `alarm_rate`: P(M), P(L | M) and P(L | not M).
    """
    X, labels = datasets.breast_cancer()
    large = X[:, 0] >= LARGE
    move_prior = {prior: sc.clamp(U, 0.01, 0.99)}
    height = sc.clamp(V, 0.01, 1)
    square = sc.Panel(
        "Tumours with large nuclei",
        shares("all tumours, malignant first"),
        shares("share with large nuclei"),
        shape=0.8,
        marks=[
            # A bar's width is fixed, so each is as wide as the panel, whose edge trims it.
            sc.Bars(prior - 0.5, hit_rate, width=1, colour="orange", name="malignant and large"),
            sc.Bars(prior + 0.5, alarm_rate, width=1, colour="blue", name="benign and large"),
            sc.Line(U - prior, width=1.5),
            sc.Handle("the divider", prior, 0.5, move_prior, reach="line", letter="↔"),
            sc.Handle("large, if malignant", prior / 2, hit_rate, {hit_rate: height}, letter="↕"),
            sc.Handle(
                "large, if benign", (1 + prior) / 2, alarm_rate, {alarm_rate: height}, letter="↕"
            ),
        ],
    )
    curve = sc.Panel(
        "The orange share of that area",
        shares("prior, P(M)"),
        shares("posterior, P(M | L)"),
        shape=0.8,
        marks=[
            sc.Curve(U, colour="grey", width=1, dashed=True, name="a test that tells us nothing"),
            sc.Curve(posterior(U), name="this test"),
            sc.Segments(prior, prior, prior, posterior(prior), colour="red", arrow=True, gap=11),
            sc.Handle("the prior", prior, posterior(prior), move_prior, letter="↔"),
        ],
    )
    return sc.Description(
        "Bayes' rule, as areas",
        parameters={
            prior: labels.mean(),
            hit_rate: large[labels == 1].mean(),
            alarm_rate: large[labels == 0].mean(),
        },
        panels=[square, curve],
        readouts=[
            sc.Readout("prior P(M)", prior, 1, percent=True),
            sc.Readout("P(L | M)", hit_rate, 1, percent=True),
            sc.Readout("P(L | not M)", alarm_rate, 1, percent=True),
            sc.Readout("posterior P(M | L)", posterior(prior), 1, percent=True),
        ],
        notices=[
            sc.Notice(
                "The heights are almost equal, so size and diagnosis are almost independent.",
                abs(hit_rate / alarm_rate - 1) < 0.05,
            )
        ],
        task=sc.Task(
            "With a prior of 5% or less, get the posterior above 50%.",
            sp.And(prior < 0.0505, posterior(prior) > 0.5),  # 5.0%, as the readout rounds it
        ),
    )
