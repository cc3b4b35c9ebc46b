"""Lint, format and types run as tests, so that pytest's last line speaks for every check."""

import subprocess
import sys

import pytest

from tools.files import ROOT


def passes(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    if done.returncode != 0:
        pytest.fail(done.stdout + done.stderr, pytrace=False)


def test_ruff_check():
    passes(sys.executable, "-m", "ruff", "check")


def test_ruff_format():
    passes(sys.executable, "-m", "ruff", "format", "--check")


def test_mypy():
    passes(sys.executable, "-m", "mypy")


def test_eslint(node, node_modules):
    passes(node, node_modules / "eslint/bin/eslint.js", "--max-warnings=0")


def test_tsc(node, node_modules):
    passes(node, node_modules / "typescript/bin/tsc")


def test_prettier(node, node_modules):
    passes(node, node_modules / "prettier/bin/prettier.cjs", "--check", "**/*.{js,ts,css}")
