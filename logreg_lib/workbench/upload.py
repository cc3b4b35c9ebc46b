"""An upload button for files of any size that `read_table` takes.

ipywidgets' `FileUpload` sends a file as one message. Jupyter's server drops the connection at a
message over 10 MiB, and nobody is told. This button sends the file in pieces.
"""

import io
from collections.abc import Callable
from importlib.resources import files
from typing import Any

import anywidget
import traitlets

from logreg_lib.modelling.tables.cells import MAX_BYTES
from logreg_lib.modelling.tables.reading import WORKBOOKS

SUFFIXES = {".csv", ".tsv", ".txt", ".data", ".dat", *WORKBOOKS}


class Upload(anywidget.AnyWidget):
    """Calls `receive` with each whole file. It stays in memory, and is never written to disk."""

    _esm = files(__package__).joinpath("upload.js").read_text("utf-8")
    accept = traitlets.Unicode(",".join(sorted(SUFFIXES))).tag(sync=True)
    label = traitlets.Unicode().tag(sync=True)
    most_bytes = traitlets.Int(MAX_BYTES).tag(sync=True)

    def __init__(self, receive: Callable[[io.BytesIO], None], label: str = "Upload a file") -> None:
        super().__init__(label=label)
        self._receive, self._upload, self._file = receive, "", io.BytesIO()
        self.on_msg(self._take_piece)

    def _take_piece(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        if message["start"] == 0:
            self._upload, self._file = message["upload"], io.BytesIO()
            self._file.name = message["name"]
        if (message["upload"], message["start"]) != (self._upload, self._file.tell()):
            return  # a piece of a file that a newer choice has replaced
        self._file.write(buffers[0])
        self.send({"upload": self._upload})
        if self._file.tell() == message["size"]:
            self._receive(self._file)
