"""Where the lessons are, and how to write a file so that no reader ever sees half of one."""

import os
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def lessons(numbers: Sequence[str] = ()) -> list[Path]:
    """The lessons with these numbers, such as "03", or all of them, in order."""
    every = sorted(ROOT.glob("notebooks/[0-9][0-9]_*.ipynb"))
    return [path for path in every if not numbers or path.name[:2] in numbers]


def write_if_changed(path: Path, content: bytes) -> bool:
    """Replace the file in one step, unless it already holds `content`. Say whether it changed."""
    if path.exists() and path.read_bytes() == content:
        return False
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    partial.write_bytes(content)
    partial.replace(path)
    return True
