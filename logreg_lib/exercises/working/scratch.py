"""The scratch pad: check any working, with no question behind it."""

from logreg_lib.exercises.feedback import Feedback, Outcome, not_attempted
from logreg_lib.exercises.working.sheet import Sheet
from logreg_lib.exercises.working.tokens import UnreadableError

INVITATION = "Write two or more equal expressions, each on a line of its own."


def check_working(text: str) -> Feedback:
    """Check each line of typed working against the one before. The result is true if all hold."""
    from logreg_lib.exercises.working.marking import Marker  # it needs SymPy

    sheet = Sheet()
    try:
        marker = Marker(sheet, sheet.read(text))
    except UnreadableError as error:
        return Feedback(Outcome.ERROR, str(error))
    if (fault := marker.first_fault()) is not None:
        return fault
    if not marker.marks:
        return not_attempted(INVITATION)
    return marker.feedback(Outcome.RIGHT, "SymPy has proved every step, as it is shown here.")
