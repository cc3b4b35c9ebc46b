"""The workbench's controls, where they stand, and its line of status."""

import io
from collections.abc import Callable
from typing import Any

import ipywidgets as ui

from logreg_lib.workbench import markup
from logreg_lib.workbench.upload import Upload

PENALTIES = {"none": 0.0} | {f"l2 = {l2:g}": l2 for l2 in (1e-4, 1e-3, 0.01, 0.1, 1.0)}
GAPS = {"leave the row out": False, "fill in, from the training rows": True}
# No option may be None, which ipywidgets takes for "nothing is chosen".
DECIMALS = {"work it out": "", "a point: 1.5": ".", "a comma: 1,5": ","}


class Form(ui.VBox):  # type: ignore[misc]
    """`receive` is given each uploaded file."""

    def __init__(self, receive: Callable[[io.BytesIO], None]) -> None:
        super().__init__()

        def field(kind: Any, label: str, **options: Any) -> Any:
            size = ui.Layout(width="24em", max_width="calc(100% - 4px)")
            style = {"description_width": "7.5em"}
            return kind(description=label, style=style, layout=size, **options)

        def row(*children: Any) -> Any:
            return ui.Box(children, layout=ui.Layout(flex_flow="row wrap", grid_gap="0 1.5em"))

        def words(*parts: str) -> Any:
            return ui.HTML(markup.block(*parts))

        self.upload = Upload(receive)
        self.path = field(ui.Text, "or name one", placeholder="data.csv, beside this notebook")
        self.sheet = field(ui.Text, "Excel sheet", placeholder="the fullest")
        self.sheet.continuous_update = False
        self.decimal = field(ui.Dropdown, "Decimal mark", options=DECIMALS)
        self.target = field(ui.Dropdown, "Target")
        self.positive = field(ui.Dropdown, "Positive class")
        self.penalty = field(ui.Dropdown, "Penalty", options=PENALTIES)
        self.gaps = field(ui.Dropdown, "Feature gaps", options=GAPS)
        self.features = field(ui.SelectMultiple, "Features", rows=7)
        self._open = ui.Button(description="Open", layout=ui.Layout(width="6em"))
        self._go = ui.Button(description="Fit", button_style="primary")
        self._another = ui.Button(description="Explain a held-out row")
        self._another.layout.width = "14em"
        self._bar = ui.IntProgress(layout=ui.Layout(display="none"))
        self._about, self._status, self._page, self._about_row = (ui.HTML() for _ in range(4))
        self._explanation, self._scene = ui.VBox(), ui.VBox()
        hint = "Hold Ctrl, or ⌘ on a Mac, to add or remove one feature."
        self._choices = ui.VBox(
            [
                words(markup.heading("Choose what to predict"), markup.paragraphs([hint])),
                row(ui.VBox([self.target, self.positive, self.penalty, self.gaps]), self.features),
                self._go,
            ]
        )
        self.children = [
            ui.HTML(markup.STYLE + markup.block(markup.heading("Choose a CSV or Excel file"))),
            row(self.upload, self.path, self._open),
            self._about,
            words(markup.paragraphs(["If this file needs it, choose its sheet or decimal mark."])),
            row(self.sheet, self.decimal),
            self._choices,
            self._bar,
            self._status,
            self._page,
            self._explanation,
        ]
        self.add_class("logreg-workbench")

    def _step(self, words: str) -> None:
        self._bar.value += 1
        self._say(f"{words}…")

    def _say(self, words: str) -> None:
        self._status.value = markup.block(markup.paragraphs([words])) if words else ""

    def _refuse(self, message: str, *advice: str) -> None:
        self._status.value = markup.block(markup.alert(message), markup.paragraphs(advice))
