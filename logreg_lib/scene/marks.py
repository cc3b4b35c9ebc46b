"""What a panel can show. Coordinates are formulas, in the units of the panel's axes.

A mark whose coordinates read a column of the data is drawn once for each row.
"""

import math
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

import sympy as sp

from logreg_lib.scene.descent import Assignments, Descent, Value
from logreg_lib.scene.symbols import U, V

Colour = Literal["ink", "grey", "faint", "blue", "orange", "green", "purple", "red"]


def _round_ticks(low: float, high: float, most_gaps: int = 6) -> list[float]:
    """Evenly spaced values from low to high, a round step apart: 1, 2 or 5 times a power of ten."""
    shortest = (high - low) / most_gaps
    power = math.floor(math.log10(shortest))
    step = next(k * 10.0**power for k in (1, 2, 5, 10) if k * 10.0**power >= shortest)
    multiples = range(math.floor(low / step), math.ceil(high / step) + 1)
    return [tick for k in multiples if low <= (tick := round(k * step, -power) + 0.0) <= high]


def _round_levels(levels: Sequence[float]) -> list[float]:
    """Keep levels of up to three figures. Move others by at most a tenth of the gap to the next."""
    rounded = []
    for level in levels:
        gap = min((abs(level - other) for other in levels if other != level), default=abs(level))
        shorter = [float(f"{level:.{figures}g}") + 0.0 for figures in range(2, 18)]
        allowed = 1e-6 * gap if abs(shorter[1] - level) <= 1e-6 * gap else gap / 10
        rounded.append(next((s for s in [0.0, *shorter] if abs(s - level) <= allowed), level))
    return rounded


@dataclass
class Axis:
    """An axis from `low` to `high`. One with no label is not drawn."""

    label: str
    low: float
    high: float
    ticks: Sequence[float] | None = None
    names: Sequence[str] = ()  # shown in place of the ticks' numbers

    def __post_init__(self) -> None:
        if not self.low < self.high:
            raise ValueError(f"The axis {self.label!r} must run from low to high.")
        if self.ticks is None:
            self.ticks = _round_ticks(self.low, self.high)
        self.names = self.names or [f"{tick:g}".replace("-", "−") for tick in self.ticks]


@dataclass(kw_only=True)
class Mark:
    """`name` puts the mark in the legend. It is hidden wherever `when` is false."""

    name: str = ""
    colour: Colour = "ink"
    when: Value = True


@dataclass(kw_only=True)
class Stroke(Mark):
    width: float = 2.5
    dashed: bool = False


@dataclass
class Curve(Stroke):
    """The graph of `height`, a formula in U."""

    height: Value


@dataclass
class Curves(Stroke):
    """A faint graph of `height`, a formula in U, for each row where it is a number."""

    height: Value


@dataclass
class Loop(Stroke):
    """The closed curve that (x, y) traces as U, here an angle, runs from 0 to 2π."""

    x: Value
    y: Value


@dataclass
class Line(Stroke):
    """Where `zero` is 0 and `side` is not negative. Both are linear in U and V."""

    zero: Value
    side: Value = 1


@dataclass
class Segments(Stroke):
    """From (x, y) to (to_x, to_y). With `chained`, each starts where the one before it ends."""

    x: Value
    y: Value
    to_x: Value
    to_y: Value
    _: KW_ONLY
    label: Value = -1  # a class, whose colour it then takes
    arrow: bool = False
    gap: float = 0  # pixels that an arrow stops short, to leave room for a handle or a point
    chained: bool = False


@dataclass
class Bars(Mark):
    """Bars centred on `x`, from `base` to `height`, coloured by class if `label` is given."""

    x: Value
    height: Value
    _: KW_ONLY
    base: Value = 0
    label: Value = -1
    width: float = 0.8


@dataclass
class Points(Mark):
    """The examples, in the colour and shape of their class.

    With `edit="move"` the reader can drag each along the coordinates that are plain columns.
    With `edit="all"` they can also add, remove and relabel.
    """

    x: Value
    y: Value
    label: Value
    classes: Sequence[str] = ()
    edit: Literal["", "move", "all"] = ""


@dataclass
class Dot(Mark):
    """A marked place that cannot be dragged."""

    x: Value
    y: Value
    radius: float = 4.5


@dataclass
class Text(Mark):
    """Words at a place, followed by `value` if `digits` says how to round it."""

    text: str
    x: Value
    y: Value
    _: KW_ONLY
    value: Value = 0
    digits: int | None = None
    align: Literal["left", "center", "right"] = "center"
    lift: float = 0  # in lines of text


@dataclass
class Shading(Mark):
    """Tints each place by the probabilities of the classes there, formulas in U and V."""

    probabilities: Sequence[Value]


@dataclass
class Contours(Mark):
    """A map of `height`, a formula in U and V, with a line at each of the rising `levels`.

    Each line is labelled with its level, so a level with many digits moves to a round one nearby.
    """

    height: Value
    levels: Sequence[float]

    def __post_init__(self) -> None:
        self.levels = _round_levels(self.levels)


@dataclass
class Surface(Mark):
    """`height`, a formula in U and V, in three dimensions, with a ball on it at (x, y).

    It is seen from `turn` degrees around and `tilt` degrees above, and has axes of its own.
    """

    height: Value
    axes: tuple[Axis, Axis, Axis]
    x: Value
    y: Value
    turn: Value
    tilt: Value


@dataclass
class Path(Stroke):
    """The point (x, y) at each step of a descent: solid up to the current step, faint after."""

    descent: Descent
    x: Value
    y: Value
    colour: Colour = field(default="red", kw_only=True)


@dataclass
class Trail(Stroke):
    """The point (x, y) at each step since a `Descend` button took over."""

    x: Value
    y: Value
    colour: Colour = field(default="red", kw_only=True)


@dataclass
class Handle(Mark):
    """Something to drag, at (x, y). `sets` gives parameters' new values with the handle at (U, V).

    In those formulas, parameters have the values that they had when the drag began. `reach` adds
    other places for a mouse to take hold: the panel's first `Line`, or anywhere in the panel, where
    the handle will "jump" to the pointer or "follow" its movement.
    """

    label: str
    x: Value
    y: Value
    sets: Assignments
    _: KW_ONLY
    reach: Literal["", "line", "jump", "follow"] = ""
    letter: str = ""
    moves: tuple[bool, bool] = field(init=False)

    def __post_init__(self) -> None:
        used = sp.Tuple(*self.sets.values()).free_symbols
        self.moves = (U in used, V in used)


@dataclass
class Panel:
    """One plot. `shape` is its height over its width; "equal" keeps angles and distances true."""

    title: str
    x: Axis
    y: Axis
    marks: Sequence[Mark]
    _: KW_ONLY
    shape: float | Literal["equal"] = 0.75
    wide: bool = False  # takes a row to itself
    when: Value = True
    aspect: float = field(init=False)

    def __post_init__(self) -> None:
        equal = (self.y.high - self.y.low) / (self.x.high - self.x.low)
        self.aspect = equal if self.shape == "equal" else self.shape
