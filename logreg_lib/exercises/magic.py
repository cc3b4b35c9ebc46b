"""`%%exercise`, `%hints`, `%%predict`, `%%working` and advice under an error, for a kernel."""

import functools
from typing import Any

from logreg_lib.exercises import advice, registry
from logreg_lib.exercises.cell import FIRST_LINE, run_alone, with_position
from logreg_lib.exercises.feedback import Feedback, Outcome
from logreg_lib.exercises.folded import Folded, folded_help, prediction
from logreg_lib.exercises.working.scratch import check_working


@functools.cache
def set_up() -> None:
    """Make each cell that starts with `%%exercise` run apart from the rest of the notebook."""
    from IPython.core.error import UsageError  # the checker itself needs no IPython
    from IPython.core.getipython import get_ipython
    from IPython.display import display

    shell: Any = get_ipython()
    kept_inside: set[str] = set()

    def exercise(_: str, cell: str) -> object:
        """Run this cell by itself: it can read the lesson's names, but cannot change them."""
        # IPython drops leading blank lines, and errors need the numbers that the editor shows.
        blank_lines = cell[: len(cell) - len(cell.lstrip("\n"))]
        run = run_alone(f"{FIRST_LINE}\n{blank_lines}{shell.transform_cell(cell)}", shell.user_ns)
        kept_inside.update(run.assigned)
        if run.solved_drag:  # the widget will not outlive the kernel, and the cell's text will
            remark = "This is where you left the widget."
            kept = with_position(f"{FIRST_LINE}\n{cell.rstrip()}", *run.solved_drag, remark)
            shell.set_next_input(kept, replace=True)
        display(*run.shown[:-1])  # type: ignore[no-untyped-call]
        return run.shown[-1] if run.shown else None

    def hints(name: str) -> Folded:
        """Show the hints and the worked solution of the exercise with this name."""
        if not (found := registry.find(name.strip())):
            raise UsageError(f"There is no exercise called {name.strip()!r}.")
        return folded_help(found)

    def predict(_: str, cell: str) -> Folded:
        """Show this cell's text as a question with options."""
        return prediction(cell)

    def working(line: str, cell: str) -> Feedback:
        """Check this cell's text as a derivation, with one step on each line."""
        return check_working(f"{line}\n{cell}")

    def advise(result: Any) -> None:
        if result and (error := result.error_in_exec):
            message = advice.about_lost_name(error, kept_inside)
            if message := message or advice.about_error(error, result.info.raw_cell):
                display(Feedback(Outcome.ERROR, message))  # type: ignore[no-untyped-call]

    shell.register_magic_function(exercise, "cell")
    shell.register_magic_function(hints, "line")
    shell.register_magic_function(predict, "cell")
    shell.register_magic_function(working, "cell")
    shell.input_transformers_cleanup.append(_marker_first)
    shell.events.register("post_run_cell", advise)


def _marker_first(lines: list[str]) -> list[str]:
    """IPython wants the marker once and on top, but readers type above it and paste below it."""
    rest = [line for line in lines if line.rstrip() != FIRST_LINE]
    return lines if rest == lines else [f"{FIRST_LINE}\n", *rest]
