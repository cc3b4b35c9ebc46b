"""The workbench: a form around `read_table` and `analyse`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import PurePath
from typing import Any, BinaryIO

import pandas as pd

from logreg_lib.modelling import (
    BadColumn,
    BadInput,
    BadTarget,
    Model,
    TableError,
    read_table,
)
from logreg_lib.modelling.refusals import quoted
from logreg_lib.scene import Scene
from logreg_lib.widgets import contributions
from logreg_lib.workbench import columns, markup, pictures
from logreg_lib.workbench.analysis import analyse, classes_of
from logreg_lib.workbench.form import Form
from logreg_lib.workbench.report import Report

Source = str | os.PathLike[str] | BinaryIO | pd.DataFrame

NEEDS_A_KERNEL = (
    "This is a still of the workbench. Its upload button and pickers need a running kernel:\n"
    "open the lesson in JupyterLab, and run it."
)
IN_PYTHON = (
    "To mend a table in Python, read it with pandas or take this workbench's .table, change it, "
    "and pass the DataFrame to this workbench's .load()."
)


class Workbench(Form):
    """Upload or name a file, choose what to predict, and get a report.

    `source` is a path or a DataFrame. Without one it predicts the sex of penguins. `table`,
    `report` and `model` are whatever is on show, and None where nothing is.
    """

    def __init__(self, source: Source | None = None) -> None:
        super().__init__(self.load)
        self.table: pd.DataFrame | None = None
        self.report: Report | None = None
        self._source: Source | None = None
        self._undoubted: list[str] = []
        self._scenes: list[Scene] = []
        self._rows_explained = 0
        self._listen()
        if source is not None:
            self.load(source)
            return
        self.load(str(files("logreg_lib.datasets") / "penguins.csv"))
        self.features.value = [n for n in self.features.value if n not in ("island", "year")]
        self._fit()

    @property
    def model(self) -> Model | None:
        return self.report.model if self.report else None

    def load(self, source: Source) -> None:
        """Take a new table, and guess at its target and features."""
        self._source = None
        self.sheet.value = self.decimal.value = ""  # they were about the last file
        self._source = source
        self._read()

    def fit(self) -> None:
        """Do what the Fit button does."""
        self._fit()
        self._explain_a_row()

    def __repr__(self) -> str:
        return f"{NEEDS_A_KERNEL}\n\n{self.report or 'Nothing is fitted yet.'}"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        shown = super()._repr_mimebundle_(**kwargs) | {"text/plain": repr(self)}
        if self.report is None:
            return shown, {}
        png, width = pictures.draw(self.report, NEEDS_A_KERNEL)
        about = {"width": width, "alt": f"{NEEDS_A_KERNEL} {pictures.in_words(self.report)}"}
        return shown | {"image/png": png}, {"image/png": about}

    def _listen(self) -> None:
        self._open.on_click(self._open_path)
        self.path.on_msg(self._open_path)  # its only message is that Enter was pressed
        self._go.on_click(lambda _: self.fit())
        self._another.on_click(lambda _: self._explain_a_row())
        self.target.observe(self._target_changed, "value")
        for option in (self.sheet, self.decimal):
            option.observe(lambda _: self._read(), "value")
        for choice in (self.target, self.positive, self.features, self.penalty, self.gaps):
            choice.observe(self._choice_changed, "value")

    def _open_path(self, *_: object) -> None:
        if path := self.path.value.strip().strip('"'):  # Windows copies a path with its quotes
            self.load(path)
        else:
            self._say("Type a file's name or path first, or upload one.")

    def _read(self) -> None:
        if (source := self._source) is None:
            return
        self.table, self._about.value, self._choices.layout.display = None, "", "none"
        self.target.options = []
        with self._working(steps=2):
            if isinstance(source, pd.DataFrame):
                name, table = "The DataFrame", source.rename(columns=str)
            else:
                name = quoted(PurePath(str(getattr(source, "name", source))).name)
                self._step(f"Reading {name}")
                sheet, decimal = self.sheet.value or None, self.decimal.value or None
                table = read_table(source, sheet_name=sheet, decimal=decimal, quiet=True)
            if table.empty or table.shape[1] < 2 or not table.columns.is_unique:
                raise TableError("A table needs rows, and two or more differently named columns.")
            self._step("Looking at the columns")
            described = columns.describe(table)
            size = f"{name} has {len(table):,} rows and {table.shape[1]:,} columns."
            if table.index.equals(pd.RangeIndex(len(table))):
                size += " Its rows are labelled from 0."
            notes = markup.scrolling(markup.paragraphs([size, *table.attrs.get("notes", [])]))
            self._about.value = markup.block(notes, columns.overview(described))
            self.table = table
            self._undoubted = [column.name for column in described if not column.doubt]
            self._offer(list(table.columns), self._undoubted)
            self.target.options = list(table.columns)
            self.target.value = columns.likely_target(described)
            self.penalty.value, self._choices.layout.display = 0.0, None
            self._say("The target and features are a guess. Check them, then press Fit.")

    def _target_changed(self, change: Any) -> None:
        if self.table is None or (target := self.target.value) is None:
            return
        # The last target becomes a feature like any other.
        chosen = [*self.features.value, *({change.old} & set(self._undoubted))]
        self._offer([name for name in self.table.columns if name != target], chosen)
        classes = classes_of(self.table[target])
        if len(classes) == 2:
            self.positive.options = [(name, name) for name in classes]
            self.positive.index = 1
        else:
            singly = [(f"{name}, against the rest", name) for name in classes]
            self.positive.options = [("none: model every class", ""), *singly]
            self.positive.index = 0

    def _offer(self, features: list[str], chosen: list[str]) -> None:
        self.features.value = []  # or the page would try to select options that have gone
        self.features.options = features
        self.features.value = [name for name in features if name in chosen]

    def _choice_changed(self, _: object) -> None:
        if self.report:
            self._say("The report below is for your earlier choices. Press Fit to renew it.")

    def _fit(self) -> None:
        with self._working(steps=4):
            if self.table is None:
                raise BadInput("Upload or name a file first.")
            report = analyse(
                self.table,
                self.target.value,
                self.features.value,
                positive=self.positive.value or None,
                l2=self.penalty.value,
                fill=self.gaps.value,
                progress=self._step,
            )
            self._step("Drawing the report")
            self._page.value, self.report = report._repr_html_(), report
            self._rows_explained = 0
            if len(report.model.classes) == 2:
                self._explanation.children = [self._another, self._about_row, self._scene]
                self._say("")
            else:
                self._say("To explain single rows, choose a positive class and fit again.")

    def _explain_a_row(self) -> None:
        """Show the contributions for the next held-out row."""
        if (report := self.report) is None or len(report.model.classes) > 2:
            return
        place = self._rows_explained % len(report.held_out)
        self._rows_explained += 1
        row, truth = report.held_out.iloc[[place]], report.model.classes[report.truth[place]]
        about = f"Row {quoted(row.index[0])} is really {quoted(truth)}. Press again for the next."
        self._about_row.value = markup.block(markup.paragraphs(["Making the rulers…"]))
        with self._failures_shown():
            self._scenes.append(contributions(report.model, report.training, row))
            self._scene.children = self._scenes[-1:]
        # ipywidgets keeps a widget until it is closed. The last but one may still be loading.
        while len(self._scenes) > 2:
            self._scenes.pop(0).close()
        self._about_row.value = markup.block(markup.paragraphs([about]))

    @contextmanager
    def _working(self, steps: int) -> Iterator[None]:
        """Clear the last report, and show progress until the work ends."""
        self.report, self._page.value, self._about_row.value = None, "", ""
        self._explanation.children = self._scene.children = ()
        self._bar.value, self._bar.max, self._bar.layout.display = 0, steps + 1, None
        self._go.disabled = self._open.disabled = True
        try:
            with self._failures_shown():
                yield
        finally:
            self._bar.layout.display = "none"
            self._go.disabled = self._open.disabled = False

    @contextmanager
    def _failures_shown(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._refuse(f"{quoted(error.filename)} cannot be opened: {error.strerror}.")
        except (TableError, BadColumn, BadTarget) as error:
            self._refuse(str(error), IN_PYTHON)
        except ValueError as error:
            self._refuse(str(error))
        except Exception as error:  # Jupyter would hide it in a log, and the bench would seem stuck
            self._refuse(f"The work stopped unexpectedly. {type(error).__name__}: {error}")
