"""The numbers on contours, and words that must hold in either theme."""

import re

import nbformat
import numpy as np
import pytest
import sympy as sp

from logreg_lib import widgets
from logreg_lib.scene import Contours, U, V
from tools.files import ROOT, lessons

y, z, p = sp.symbols("y z p")
# The ink and the paper swap in a dark theme. "Light" is left out: it is said of penguins.
SHADE = re.compile(r"\b(dark(er|est)?(?! theme)|pale(r|st)?|black|white)\b", re.IGNORECASE)


@pytest.mark.parametrize(
    ("levels", "drawn"),
    [
        (np.linspace(0.5, 2.5, 12)[:4], [0.5, 0.68, 0.86, 1.05]),
        ([0.125, 0.25, 0.1 + 0.2, 0.75], [0.125, 0.25, 0.3, 0.75]),
        ([-1 / 3, 1e-17, 1 / 3], [-0.33, 0, 0.33]),
        ([100.21234, 100.41234], [100.2, 100.4]),
        ([np.log(2)], [0.69]),
    ],
)
def test_contours_are_drawn_at_round_levels(levels, drawn):
    assert Contours(U + V, levels).levels == drawn


@pytest.mark.parametrize(
    "cost", [sp.Max(0, 1 - (2 * y - 1) * z), sp.exp((1 - 2 * y) * z), abs(y - p), (y - p) ** 2 / 7]
)
def test_a_loss_of_ones_own_has_round_levels(cost):
    panels = widgets.loss_explorer(cost).panels
    (levels,) = [m.levels for panel in panels for m in panel.marks if isinstance(m, Contours)]
    assert levels == sorted({float(f"{level:.3g}") for level in levels})


def test_no_words_name_a_shade_that_changes_with_the_theme():
    texts = {
        f"{path.name} {cell.id}": cell.source
        for path in lessons([])
        for cell in nbformat.read(path, 4).cells
        if cell.cell_type == "markdown"
    }
    for path in (ROOT / "logreg_lib/lessons").rglob("*.py"):
        if path.stem != "figures":  # a still figure keeps its own paper in either theme
            texts[str(path)] = path.read_text("utf-8")
    assert not {place: found for place, text in texts.items() if (found := SHADE.search(text))}
