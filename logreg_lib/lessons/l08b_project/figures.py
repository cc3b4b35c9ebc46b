"""Decoration for the project that closes Part I."""

from collections.abc import Callable, Sequence

import numpy as np
from matplotlib.axes import Axes

from logreg_lib.arrays import Array
from logreg_lib.drawing.helpers import classes, label, loss_map
from logreg_lib.drawing.palette import INK, PURPLE, RED


def tumours(ax: Axes, radius: Array, other: Array, malignant: Array, name: str) -> None:
    """Each tumour's radius against another feature."""
    classes(ax, radius, other, malignant, ["benign", "malignant"], size=16)
    ax.set(xlabel="radius", ylabel=name)


def path_on_surface(ax: Axes, loss: Callable[[Array], float], path: Array) -> None:
    """A path of points (b, w), over the contours of `loss`."""
    # The reader's step size may take the path far from the minimum.
    low = np.minimum(path.min(axis=0) - 0.5, [-2.6, -0.6])
    high = np.maximum(path.max(axis=0) + 0.5, [1.4, 5.4])
    intercepts, weights = np.linspace(low, high, 40).T
    losses = np.array([[loss(np.array([b, w])) for w in weights] for b in intercepts])
    loss_map(ax, weights, intercepts, losses, [0.29, 0.31, 0.35, 0.4, 0.5, 0.6, 0.8, 1.2])
    ax.plot(path[:, 1], path[:, 0], ".-", color=RED, linewidth=1, markersize=4)
    ax.plot(path[0, 1], path[0, 0], "o", color=INK, markerfacecolor="white", markersize=8, mew=1.5)
    label(ax, "start", path[0, 1], path[0, 0] + 0.3, ha="center")
    ax.set(title="Your path on your loss surface", xlabel="weight w", ylabel="intercept b")
    ax.set_aspect("equal")


def history(ax: Axes, losses: Sequence[float]) -> None:
    """The loss at each step."""
    ax.plot(losses, color=PURPLE)
    ax.set(title="Your loss at each step", xlabel="step", ylabel="loss")


def side_by_side(names: Sequence[str], yours: Array, theirs: Array) -> None:
    """Print the reader's numbers beside scikit-learn's."""
    print(f"{'':16}{'your code':>10}{'scikit-learn':>14}")
    for name, own, other in zip(names, yours, theirs, strict=True):
        print(f"{name:16}{own:10.4f}{other:14.4f}")
