"""How long Run All takes on each lesson, against a notebook that only imports its dependencies.

python -m tools.benchmark.running [LESSON NUMBERS]
"""

import statistics
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Browser

from tools.files import lessons
from tools.lab import Lab, Notebook, chromium, jupyter_lab

ROUNDS = 3
EVERY_LESSON = "import anywidget, ipywidgets, matplotlib.pyplot, numpy, pandas, scipy, sympy"
# These are slow to import, so they count only for the lessons that use them.
WITH_LIBRARIES = f"{EVERY_LESSON}, sklearn.linear_model, statsmodels.discrete.discrete_model"


def run_all_seconds(lab: Lab, browser: Browser, source: Path | str) -> float:
    with Notebook(lab, browser, source if isinstance(source, Path) else [source]) as notebook:
        began = time.perf_counter()
        notebook.page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        return time.perf_counter() - began


def main(numbers: Sequence[str]) -> None:
    floors = {
        path: WITH_LIBRARIES if "from sklearn" in path.read_text("utf-8") else EVERY_LESSON
        for path in lessons(numbers)
    }
    sources: list[Path | str] = [*set(floors.values()), *floors]
    times: dict[Path | str, list[float]] = {source: [] for source in sources}
    with jupyter_lab(windowed=True) as lab, chromium() as browser:
        for _ in range(ROUNDS):
            for source, taken in times.items():
                taken.append(run_all_seconds(lab, browser, source))
    median = {source: statistics.median(taken) for source, taken in times.items()}
    for path, imports in floors.items():
        seconds, floor = median[path], median[imports]
        print(f"{path.stem}: {seconds:.2f} s, against {floor:.2f} s: {seconds / floor:.1f} times")


if __name__ == "__main__":
    main(sys.argv[1:])
