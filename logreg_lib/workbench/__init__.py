"""From a file to a report on a test set, by pointing and clicking. See docs/workbench.md."""

from logreg_lib.workbench.analysis import analyse
from logreg_lib.workbench.bench import Workbench
from logreg_lib.workbench.report import Report

__all__ = ["Report", "Workbench", "analyse"]
