import pytest

from tests.programs import require
from tools.site.assets import PACKAGES, install_packages


def pytest_collection_modifyitems(items):
    """Lint and types, unit tests, the lessons, and then the browser.

    The browser has to be last: its event loop would get in the way of any kernel started later.
    """

    def stage(item):
        if "browser" in getattr(item, "fixturenames", ()):
            return 3
        if item.path.suffix == ".ipynb":
            return 2
        return 0 if item.path.name == "test_lint.py" else 1

    items.sort(key=stage)


@pytest.fixture(scope="session")
def node():
    """The path of Node. Without it the test is skipped, or fails under CI=true."""
    return require("node")


@pytest.fixture(scope="session")
def node_modules(node):
    """The folder of the packages in package-lock.json, installed if they are not there yet."""
    require("npm")
    install_packages()
    return PACKAGES
