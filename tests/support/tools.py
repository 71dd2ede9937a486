"""The tools outside Python that some tests need. Without one, those tests skip, except in CI, where they fail."""

import os
import shutil
from pathlib import Path

import pytest

from wordlists.build import SCOWL

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
_TOOLS = {
    "chromium": (CHROMIUM is not None, "chromium is not on PATH"),
    "axe": (AXE.exists(), "`npm ci` installs axe-core"),
    "scowl": (SCOWL.is_dir(), "it needs Debian's scowl package"),
}


def need(tool):
    """Call it first in a test or a fixture."""
    found, remedy = _TOOLS[tool]
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(remedy)
