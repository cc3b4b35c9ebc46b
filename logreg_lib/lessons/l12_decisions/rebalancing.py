"""Lesson 12: copying a rare class's rows spoils the probabilities, and hardly moves the ranking."""

import numpy as np
import sympy as sp

from logreg_lib import datasets, metrics
from logreg_lib import scene as sc
from logreg_lib.drawing.measures import exact_interval
from logreg_lib.modelling import fit
from logreg_lib.scene import U
from logreg_lib.scene.marks import Colour

copies = sp.Symbol("copies", real=True)
# Columns with a row for each fit, and with a row for each bin of each fit's calibration plot.
FITS = sp.symbols("fit_copies share auc recall mean_p", real=True)
BINS = sp.symbols("bin_copies given observed low high", real=True)
# Each column again, one row further on, so that a segment can join a row to the next.
NEXT = {column: sp.Symbol(f"next_{column}", real=True) for column in (*FITS[1:], *BINS[:3])}

MOST_COPIES = 16


def rebalancing() -> sc.Description:
    """Look for lesson 12's handwritten eights. Trait: `copies` of each training eight, 1 to 16."""
    pixels, digit = datasets.digits()
    images, eight = pixels / 16, (digit == 8).astype(int)
    train, test = np.split(np.random.default_rng(0).permutation(len(digit)), [900])
    truth, fits, bins = eight[test], [], []
    for m in range(1, MOST_COPIES + 1):
        rows = np.repeat(train, np.where(eight[train], m, 1))
        p = fit(images[rows], eight[rows], l2=0.001).predict_proba(images[test])[:, 1]
        found = np.mean(p[truth == 1] >= 0.5)
        fits.append([m, eight[rows].mean(), metrics.area_under_roc(p, truth), found, p.mean()])
        given, observed, counts = metrics.calibration(p, truth, bins=5)
        ends = exact_interval(np.round(observed * counts), counts)
        bins.append([np.full(len(counts), m), given, observed, *ends])
    data = dict(zip([*FITS, *BINS], [*np.transpose(fits), *np.hstack(bins)], strict=True))
    data |= {later: np.append(data[each][1:], data[each][-1]) for each, later in NEXT.items()}
    chosen = _whole(copies)
    share, auc, recall, mean_p = (
        sc.total(sc.either(sp.Eq(FITS[0], chosen), column, 0)) for column in FITS[1:]
    )
    expected, odds = len(test) * mean_p, eight[train].mean() / (1 - eight[train].mean())
    handle = sc.Handle(
        "the share of eights", share, mean_p, {copies: _whole(U / (1 - U) / odds)}, reach="jump"
    )
    return sc.Description(
        "What rebalancing changes",
        parameters={copies: 9},
        data=data,
        panels=[_measures(float(truth.mean()), handle), _calibration(chosen)],
        readouts=[
            sc.Readout("copies", chosen, 0),
            sc.Readout("share of eights", share, 0, percent=True),
            sc.Readout("AUC", auc),
            sc.Readout("recall", recall, 0, percent=True),
            sc.Readout("expected eights", expected, 0),
        ],
        task=sc.Task(
            f"The test set has {truth.sum()} eights. "
            "Drag the share until the model expects fewer than 100.",
            expected < 100,
        ),
    )


def _whole(number: sp.Expr) -> sp.Expr:
    return sc.clamp(sp.floor(number + 0.5), 1, MOST_COPIES)


def _measures(true_share: float, handle: sc.Handle) -> sc.Panel:
    _, share, auc, recall, mean_p = FITS
    marks = [
        sc.Segments(0.05, true_share, 0.7, true_share, colour="grey", width=1.5, dashed=True),
        sc.Text("true share in the test set", 0.69, 0.04, colour="grey", align="right"),
        sc.Segments(handle.x, true_share, handle.x, 1, colour="grey", width=1),
        sc.Segments(share, auc, NEXT[share], NEXT[auc]),
        sc.Text("AUC", 0.1, 1.04, align="left"),
        sc.Segments(share, recall, NEXT[share], NEXT[recall], colour="green"),
        sc.Text("recall", 0.1, 0.63, colour="green", align="left"),
        sc.Segments(share, mean_p, NEXT[share], NEXT[mean_p], colour="red"),
        sc.Text("mean probability", 0.1, 0.25, colour="red", align="left"),
        handle,
    ]
    across = sc.Axis(
        "share of eights in the training set", 0.05, 0.7, [0.1, 0.3, 0.5], ["10%", "30%", "50%"]
    )
    up = sc.Axis("value on the test set", -0.02, 1.1, [0, 0.5, 1])
    return sc.Panel("The ranking hardly changes", across, up, marks, shape=0.85)


def _calibration(chosen: sp.Expr) -> sc.Panel:
    bin_copies, given, observed, low, high = BINS
    marks: list[sc.Mark] = [sc.Segments(0, 0, 1, 1, colour="grey", width=1, dashed=True)]
    models: list[tuple[sp.Expr, Colour, str]] = [
        (sp.S.One, "grey", "no rebalancing"),
        (chosen, "red", "this model"),
    ]
    for m, colour, name in models:
        start = sc.only_if(sp.Eq(bin_copies, m), given)
        end = sc.only_if(sp.Eq(NEXT[bin_copies], m), NEXT[given])
        marks += [
            sc.Segments(start, observed, end, NEXT[observed], colour=colour, width=2),
            sc.Dot(start, observed, colour=colour, name=name),
        ]
    shown = sc.only_if(sp.Eq(bin_copies, chosen), given)
    marks.append(sc.Segments(shown, low, given, high, colour="red", width=1))
    across, up = (
        sc.Axis(name, -0.04, 1.04, [0, 0.5, 1])
        for name in ("probability given", "share that were eights")
    )
    return sc.Panel("The calibration plot bends", across, up, marks, shape=0.85)
