"""Read a table as people save it, say what was tidied, and refuse to guess."""

import os
from pathlib import Path, PurePath
from typing import BinaryIO, Literal

import pandas as pd

from .cells import MAX_BYTES, check_limit, text_cells, workbook_cells
from .columns import convert
from .layout import ROW_LABELS, find_table
from .messages import TableError
from .summaries import refuse_subtotals, refuse_unlabelled_summary

__all__ = ["TableError", "read_table"]

WORKBOOKS = {".xlsx", ".xlsm"}
OTHER_FORMATS = {".xls", ".xlsb", ".ods", ".numbers", ".json", ".html", ".pdf", ".zip", ".gz"}


def read_table(
    path: str | os.PathLike[str] | BinaryIO,
    *,
    sheet_name: str | None = None,
    decimal: Literal[".", ","] | None = None,
    quiet: bool = False,
) -> pd.DataFrame:
    """Read a CSV, TSV or Excel file, given its path or a binary file object with a `name`.

    What was tidied is printed, unless `quiet`, and kept in `frame.attrs["notes"]`. What is
    ambiguous raises `TableError`. `sheet_name` chooses a sheet, and `decimal` settles numbers
    such as 1.234, which could be read in two ways.
    """
    if decimal not in (None, ".", ","):
        raise TableError(f"decimal must be '.' or ',', not {decimal!r}.")
    data, suffix = _load(path)
    notes: list[str] = []
    if suffix in WORKBOOKS:
        cells, separator = workbook_cells(data, sheet_name, notes), None
    else:
        cells, separator = text_cells(data, notes)
    frame = convert(find_table(cells, notes), separator, decimal, notes)
    refuse_subtotals(frame)
    refuse_unlabelled_summary(frame)
    if ROW_LABELS in frame:
        notes.append("The first column has no name, so its values label the rows.")
        frame = frame.set_index(ROW_LABELS).rename_axis(None)
    else:
        frame = frame.reset_index(drop=True)
    frame.attrs["notes"] = notes
    if notes and not quiet:
        print("\n".join(notes))
    return frame


def _load(source: str | os.PathLike[str] | BinaryIO) -> tuple[bytes, str]:
    if isinstance(source, str | os.PathLike):
        if "://" in str(source):
            raise TableError("That is a web address. Download the file, then give its path.")
        with Path(source).expanduser().open("rb") as file:
            return _load(file)
    suffix = PurePath(str(getattr(source, "name", ""))).suffix.lower()
    if suffix in OTHER_FORMATS:
        raise TableError(f"{suffix} files are not read. Save the table as .xlsx or 'CSV UTF-8'.")
    if source.seekable():
        source.seek(0)  # so that a cell can be run twice
    data = source.read(MAX_BYTES + 1)
    if not isinstance(data, bytes):
        raise TableError("The file is open as text. Give its path, or open it with mode 'rb'.")
    check_limit(len(data), MAX_BYTES, "bytes")
    return data, suffix
