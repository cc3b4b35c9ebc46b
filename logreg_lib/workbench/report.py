"""What `analyse` found, as numbers, as words and as a page."""

import base64
import html
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from logreg_lib import metrics
from logreg_lib.guards import Array
from logreg_lib.modelling.model import Model, likeliest
from logreg_lib.modelling.refusals import listed, quoted
from logreg_lib.plots.decisions import exact_interval
from logreg_lib.workbench import gaps, markup, pictures

FEW_ROWS = 30


@dataclass(frozen=True, eq=False, repr=False)
class Report:
    """A model, and how it does on rows that it never saw. Classes are in the model's order."""

    model: Model
    target: str
    training: pd.DataFrame  # the features that the model was fitted to, with any gaps filled
    held_out: pd.DataFrame  # the features that it is judged on
    truth: Array  # each held-out row's place in `model.classes`
    probabilities: Array  # a row for each held-out row, and a column for each class
    left_out: dict[str, pd.Index]  # each reason, and the labels of its rows
    fills: dict[str, Any]  # what was put in each column's gaps

    @cached_property
    def confusion(self) -> Array:
        """Counts, with a row for each true class and a column for each predicted one."""
        K = len(self.model.classes)
        return metrics.confusion_matrix(likeliest(self.probabilities), self.truth, K)

    @property
    def accuracy(self) -> float:
        return float(self.confusion.trace() / len(self.truth))

    @property
    def loss(self) -> float:
        """The mean cross-entropy."""
        with np.errstate(divide="ignore"):
            return float(-np.log(self.probabilities[np.arange(len(self.truth)), self.truth]).mean())

    @cached_property
    def roc(self) -> dict[int, tuple[Array, Array]]:
        """The ROC curve of each class against the rest, by its place, where both have rows."""
        curves = {}
        for k in np.unique(self.truth).tolist() if np.ptp(self.truth) else []:
            own, rest = self.probabilities[:, k], np.delete(self.probabilities, k, 1).sum(axis=1)
            # Odds keep their order where probabilities have all rounded to 1.
            curves[k] = metrics.roc_curve(own / (rest + 1e-300), (self.truth == k).astype(int))
        return curves

    @property
    def auc(self) -> dict[Any, float]:
        """The area under each of those curves, by class."""
        classes = self.model.classes.tolist()
        return {classes[k]: float(np.trapezoid(up, across)) for k, (across, up) in self.roc.items()}

    def filled(self, rows: pd.DataFrame) -> pd.DataFrame:
        """New rows, with their gaps filled as the model's own were."""
        return gaps.filled(rows, self.fills)

    def __repr__(self) -> str:
        return "\n".join([*self._rows(), *self._verdict()])

    def _repr_html_(self) -> str:
        png, width = pictures.draw(self)
        alt = html.escape(pictures.in_words(self))
        source = f"data:image/png;base64,{base64.b64encode(png).decode()}"
        units = "The penalty acts on each feature in its own units, so it shrinks most those "
        units += "whose numbers vary least."
        return markup.STYLE + markup.block(
            markup.heading("The rows"),
            markup.paragraphs(self._rows()),
            markup.heading("What the model says, from the training rows"),
            self.model.summary().html,
            markup.paragraphs([units] if self.model.l2 else []),
            markup.heading("How it does on the held-out rows"),
            markup.paragraphs(self._verdict()),
            f'<img src="{source}" width="{width}" alt="{alt}">',
            markup.paragraphs([pictures.caption(self)]),
            markup.grid(["", "class", "rows", "recall", "precision", "AUC"], self._classes()),
        )

    def _rows(self) -> list[str]:
        lines = [
            f"Predicting {quoted(self.target)}: {_count(len(self.training))} to train on, "
            f"{len(self.held_out):,} held out, {sum(map(len, self.left_out.values())):,} left out."
        ]
        for reason, rows in self.left_out.items():
            labels = listed([quoted(row) for row in rows[:5]], len(rows))
            lines.append(f"{_count(len(rows))} left out because {reason}. Row labels: {labels}.")
        for name, value in self.fills.items():
            filling = f"the category {value!r}"
            if isinstance(value, float):
                filling = f"the training rows' median, {value:g}"
            lines.append(f"Gaps in {quoted(name)} were filled with {filling}.")
        if self.fills and not self.model.l2:
            lines.append("The intervals treat filled values as measured, so trust them less.")
        return lines

    def _verdict(self) -> list[str]:
        n, right = len(self.truth), int(self.confusion.trace())
        low, high = exact_interval(right, n)
        shares = self.model.counts / self.model.counts.sum()
        usual = shares.argmax()
        blind_loss = -np.log(shares[self.truth]).mean()
        loss = f"{self.loss:z.3f}" if np.isfinite(self.loss) else "too large to hold"
        lines = [
            f"Accuracy {self.accuracy:.1%} (95% interval {low:.1%} to {high:.1%}). Always saying "
            f"{quoted(self.model.classes[usual])} gets {np.mean(self.truth == usual):.1%}.",
            f"Loss {loss}. Giving every row the classes' shares gets {blind_loss:.3f}.",
        ]
        if self.loss >= blind_loss:
            lines.append("So on these rows the model does no better than ignoring the features.")
        elif right == n:
            lines.append("Not one mistake. Check that no feature gives the answer away.")
        counts = self.confusion.sum(axis=1)
        if absent := [quoted(each) for each in self.model.classes[counts == 0]]:
            lines.append(f"No held-out row is {listed(absent, joint='or')}: that goes untested.")
        elif counts.min() < FEW_ROWS:
            lines.append(f"A class has only {_count(counts.min())} here, so its figures are rough.")
        return lines

    def _classes(self) -> list[list[str]]:
        def share(part: int, whole: int) -> str:
            return f"{part / whole:.1%}" if whole else "none"

        counts, areas = self.confusion, self.auc
        return [
            [
                f"#{k + 1}",
                str(name),
                f"{counts[k].sum():,}",
                share(counts[k, k], counts[k].sum()),
                share(counts[k, k], counts[:, k].sum()),
                f"{areas[name]:.3f}" if name in areas else "none",
            ]
            for k, name in enumerate(self.model.classes.tolist())
        ]


def _count(rows: int) -> str:
    return f"{rows:,} {'row' if rows == 1 else 'rows'}"
