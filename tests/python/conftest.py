import os
import subprocess
import sys

import pytest
import runback


@pytest.fixture(scope="session")
def python_environment(root):
    return os.environ | {"PYTHONPATH": str(root / "build/release/python")}


@pytest.fixture(scope="session")
def python(python_environment):
    def run(*arguments, code=0):
        command = [sys.executable, *map(str, arguments)]
        result = subprocess.run(command, env=python_environment, capture_output=True, text=True)
        assert result.returncode == code, result.stderr
        return result

    return run


@pytest.fixture(scope="module")
def replays(matches):
    return [runback.read(path) for path in matches]
