"""Pictures of the measures in `logreg_lib.metrics`, and decoration for lesson 12."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from scipy.special import betaincinv

from logreg_lib.binary import logit
from logreg_lib.guards import Array
from logreg_lib.plots.common import label, point_at
from logreg_lib.plots.palette import BLUE, GREY, INK, ORANGE, PURPLE, RED

DIAGNOSES = ("benign", "malignant")
LONGEST_NAME = 20
MOST_CLASSES_WITH_COUNTS = 15


def confusion(ax: Axes, counts: Array, names: Sequence[object]) -> None:
    """A confusion matrix, each cell shaded by its share of the row: grey if right, red if wrong."""
    K = len(counts)
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    colours = np.where(np.eye(K, dtype=bool)[..., None], to_rgb(GREY), to_rgb(RED))
    ax.imshow(1 - 0.55 * np.sqrt(shares)[..., None] * (1 - colours))
    if K <= MOST_CLASSES_WITH_COUNTS:
        for (row, column), count in np.ndenumerate(counts):
            ax.text(column, row, f"{count:,}", ha="center", va="center", size=min(13, 4 + 36 / K))
    shown = [_shortened(str(name)) for name in names]
    size = min(10, 170 / K)
    # A name such as "$5 to $10" is not mathematics.
    ax.set_xticks(range(K), shown, parse_math=False, size=size)
    ax.set_yticks(range(K), shown, parse_math=False, size=size)
    if K * max(map(len, shown)) > 30:
        for name in ax.get_xticklabels():
            name.set(rotation=45, ha="right", rotation_mode="anchor")
    ax.tick_params(length=0, labelcolor=INK)
    ax.spines[:].set_visible(False)
    ax.set(xlabel="predicted", ylabel="truth")


def roc(
    ax: Axes, false_alarm_rate: Array, recall: Array, colour: str = INK, name: str | None = None
) -> None:
    """A ROC curve, over the diagonal that guessing would give. `name` labels the line."""
    _unit_square(ax, "false-alarm rate", "recall")
    ax.plot(false_alarm_rate, recall, color=colour, label=name)


def calibration(
    ax: Axes,
    said: Array,
    happened: Array,
    counts: Array,
    colour: str = INK,
    name: str | None = None,
) -> None:
    """Each bin's share of class 1 against its mean probability, with an exact 95% interval."""
    _unit_square(ax, "probability given", "share that were class 1")
    low, high = exact_interval(np.round(happened * counts), counts)
    ax.vlines(said, low, high, color=colour, linewidth=1.2, alpha=0.5)
    ax.plot(said, happened, "o-", color=colour, linewidth=1.2, markersize=6, label=name)


def exact_interval(ones: Array | int, counts: Array | int) -> tuple[Array, Array]:
    """Clopper and Pearson's 95% interval for a share. scipy.stats has it, but is slow to import."""
    low = np.where(ones > 0, betaincinv(np.maximum(ones, 1), counts - ones + 1, 0.025), 0)
    high = np.where(ones < counts, betaincinv(ones + 1, np.maximum(counts - ones, 1), 0.975), 1)
    return low, high


def patients(ax: Axes, scores: Array, malignant: Array) -> None:
    """Each patient as one mark, piled up by score: benign upwards and malignant downwards."""
    reach, step = 7, 0.5
    place = step * (np.floor(np.clip(scores, -reach - step, reach) / step) + 0.5)
    for k, (colour, marker, way) in enumerate([(BLUE, "o", 1), (ORANGE, "^", -1)]):
        for across, count in zip(
            *np.unique(place[malignant == k], return_counts=True), strict=True
        ):
            if abs(across) < reach:
                pile = way * np.arange(1, count + 1)
                ax.plot(np.full(count, across), pile, marker, color=colour, markersize=5)
            else:
                side = np.sign(across)
                words = f"← {count}\nmore" if side < 0 else f"{count} →\nmore"
                label(ax, words, side * (reach + 0.7), 3 * way, colour, ha="center")
    label(ax, DIAGNOSES[0], -2, 11, BLUE, ha="center", weight="bold")
    label(ax, DIAGNOSES[1], 2.2, -6, ORANGE, ha="center", weight="bold")
    ax.axhline(0, color=GREY, linewidth=0.6)
    ax.axvline(0, color=INK, linewidth=1.5)
    label(ax, "flagged →", 0.2, 15)
    _log_odds_axis(ax, "probability of malignancy", [0.001, 0.01, 0.1, 0.5, 0.9, 0.99, 0.999])
    ax.set(xlim=(-reach - 1.4, reach + 1.4), ylim=(-7.5, 16), yticks=[])
    ax.spines["left"].set_visible(False)


def stop(ax: Axes, counts: Array, text: str, start: tuple[float, float], colour: str = INK) -> None:
    """Mark the place on a ROC curve that has this confusion matrix."""
    false_alarm_rate, recall = counts[:, 1] / counts.sum(axis=1)
    ax.plot(false_alarm_rate, recall, "o", color=colour, markersize=8, mec="white", zorder=5)
    point_at(ax, text, (false_alarm_rate, recall), start, colour)


def cost_curves(ax: Axes, thresholds: Array, costs: Array, formula: float) -> None:
    """A faint curve for each row of `costs`, their mean, and the formula's threshold."""
    across = logit(thresholds)
    ax.plot(across, costs.T, color=PURPLE, linewidth=0.6, alpha=0.25)
    ax.plot(across, costs.mean(axis=0), color=PURPLE, linewidth=3)
    ax.axvline(float(logit(np.array(formula))), color=INK, linewidth=1.2, linestyle="--")
    label(ax, "the formula", float(logit(np.array(formula))) + 0.1, 165)
    point_at(ax, "mean", (across[10], costs.mean(axis=0)[10]), (across[16], 150), PURPLE)
    _log_odds_axis(ax, "threshold", [0.01, 0.1, 0.5])
    ax.set(ylabel="cost, in false alarms", xlim=(across[0], across[-1]), ylim=(0, 180))


def _log_odds_axis(ax: Axes, name: str, ticks: Sequence[float]) -> None:
    ax.set_xticks(logit(np.array(ticks)), [f"{tick:g}" for tick in ticks])
    ax.set_xlabel(f"{name}, spaced by log-odds")


def _unit_square(ax: Axes, across: str, up: str) -> None:
    ax.plot([0, 1], [0, 1], color=GREY, linewidth=1, linestyle="--")
    ax.set(xlabel=across, ylabel=up, xlim=(-0.03, 1.03), ylim=(-0.03, 1.03), aspect="equal")
    ax.set(xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])


def _shortened(name: str) -> str:
    """Cut from the middle, since long names often differ only at one end."""
    half = LONGEST_NAME // 2
    return name if len(name) <= LONGEST_NAME else f"{name[:half]}…{name[1 - half :]}"
