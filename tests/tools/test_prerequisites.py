import shutil
import subprocess
import sys

import pytest

from tools.site import ROOT


@pytest.mark.parametrize(
    ("python", "node", "message"),
    [
        ("no-such-python", "v20.0.0", "needs Python 3.11 or later"),
        (sys.executable, None, "`node` is not on the PATH"),
        (sys.executable, "v18.19.0", "needs Node 20 or later"),
    ],
    ids=["no Python", "no Node", "old Node"],
)
def test_make_says_what_is_missing(python, node, message, tmp_path):
    for program in ("node", "npm") if node else ():
        (tmp_path / program).write_text(f"#!/bin/sh\necho {node}\n")
        (tmp_path / program).chmod(0o755)
    command = [shutil.which("make"), "prerequisites", f"PYTHON={python}"]
    env = {"PATH": str(tmp_path)}
    result = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert result.returncode != 0
    assert message in result.stderr
    assert "Traceback" not in result.stderr
