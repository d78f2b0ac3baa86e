"""What a test needs from the machine. A missing one skips the test, except under CI, where it fails."""

import importlib
import os

import pytest

from scripts.daemons import program


def missing(what):
    if os.environ.get("CI"):
        pytest.fail(f"{what} is missing, and CI may not skip this test.")
    pytest.skip(f"{what} is not installed.", allow_module_level=True)


def needs_program(*names):
    return program(*names) or missing(names[0])


def needs_module(name):
    try:
        return importlib.import_module(name)
    except ImportError:
        return missing(f"The Python module {name}")
