"""Lesson 11: one odds ratio gives a different probability ratio at each starting probability."""

import sympy as sp

from logreg_lib import datasets
from logreg_lib import scene as sc
from logreg_lib.scene import U, V

baseline = sp.Symbol("baseline", real=True)

LEAST, MOST = 0.01, 0.99
QUARTERS = [0, 0.25, 0.5, 0.75, 1], ["0%", "25%", "50%", "75%", "100%"]


def two_ratios() -> sc.Description:
    """Apply Berkeley's odds ratio to any probability for women. Trait: `baseline`."""
    _, gender, admitted = datasets.berkeley()
    real_women, real_men = (float(admitted[gender == each].mean()) for each in ("female", "male"))
    odds_ratio = real_men / (1 - real_men) / (real_women / (1 - real_women))

    def ratio_at(p: sp.Expr) -> sp.Expr:
        return odds_ratio / (1 + (odds_ratio - 1) * p)

    women = sc.clamp(baseline, LEAST, MOST)
    ratio = ratio_at(women)
    men = ratio * women
    bars = sc.Panel(
        "The two probabilities",
        sc.Axis("applicants", -0.7, 1.7, [0, 1], ["women", "men"]),
        sc.Axis("P(admitted)", 0, 1.04, *QUARTERS),
        [
            sc.Bars(0, women, width=0.6, colour="purple"),
            sc.Bars(1, men, width=0.6, colour="green"),
            sc.Segments(0, women, 1.3, women, width=1, dashed=True),
            sc.Handle(
                "the women's bar", 0, women, {baseline: sc.clamp(V, LEAST, MOST)}, reach="jump"
            ),
        ],
    )
    drag = {baseline: sc.clamp(U, LEAST, MOST)}
    ratios = sc.Panel(
        "The two ratios",
        sc.Axis("women's probability", 0, 1.05, *QUARTERS),
        sc.Axis("men ÷ women", 0.95, 2, [1, 1.25, 1.5, 1.75, 2]),
        [
            sc.Segments(0, odds_ratio, 1, odds_ratio, colour="grey", width=2, dashed=True),
            sc.Text("odds ratio", 0.98, odds_ratio, colour="grey", align="right", lift=0.9),
            sc.Curve(sc.only_if(U <= 1, ratio_at(U))),
            sc.Text("probability ratio", 1.04, 1.37, align="right"),
            sc.Dot(real_women, real_men / real_women, colour="red"),
            sc.Text("Berkeley", 0.27, 1.39, colour="red", align="right"),
            sc.Handle("the probability ratio", women, ratio, drag, reach="jump"),
        ],
    )
    return sc.Description(
        "One odds ratio, many probability ratios",
        parameters={baseline: real_women},
        panels=[bars, ratios],
        readouts=[
            sc.Readout("women admitted", women, 1, percent=True),
            sc.Readout("men admitted", men, 1, percent=True),
            sc.Readout("odds ratio", men / (1 - men) / (women / (1 - women)), 2),
            sc.Readout("probability ratio", ratio, 2),
        ],
        task=sc.Task(
            "Drag the women's probability until the probability ratio is above 1.75.", ratio > 1.75
        ),
    )
