"""How long Run All takes on each lesson, against notebooks that only import the dependencies.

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
CORE = "import anywidget, ipywidgets, matplotlib.pyplot, numpy, pandas, scipy, sympy"
# These two double the floor, and only lessons 10 and 13 import them.
ALL = f"{CORE}, sklearn.linear_model, statsmodels.discrete.discrete_model"


def run_all_seconds(lab: Lab, browser: Browser, source: Path | str) -> float:
    with Notebook(lab, browser, source if isinstance(source, Path) else [source]) as notebook:
        began = time.perf_counter()
        notebook.page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        return time.perf_counter() - began


def main(numbers: Sequence[str]) -> None:
    sources: list[Path | str] = [CORE, ALL, *lessons(numbers)]
    times: dict[Path | str, list[float]] = {source: [] for source in sources}
    with jupyter_lab(windowed=True) as lab, chromium() as browser:
        for _ in range(ROUNDS):
            for source, taken in times.items():
                taken.append(run_all_seconds(lab, browser, source))
    median = {source: statistics.median(taken) for source, taken in times.items()}
    print(f"All the dependencies: {median[ALL]:.2f} s. The core: {median[CORE]:.2f} s.")
    for lesson in lessons(numbers):
        seconds = median[lesson]
        ratios = f"{seconds / median[ALL]:.1f} times all, {seconds / median[CORE]:.1f} the core"
        print(f"{lesson.stem}: {seconds:.2f} s, {ratios}")


if __name__ == "__main__":
    main(sys.argv[1:])
