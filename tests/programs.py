"""What a test does when a program that it needs is missing."""

import os

import pytest

from tools.programs import MissingProgram, find


def require(program):
    """`find`, for a test: a missing program skips the test, or fails it under CI=true."""
    try:
        return find(program)
    except MissingProgram as missing:
        reason = str(missing)
    if os.environ.get("CI") == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
