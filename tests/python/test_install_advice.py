"""runback is not on PyPI, so no advice may send pip there for it."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PLACES = ("README.md", "docs/**/*.md", "examples/*.py", "python/**/*.py", "src/**/*.cpp")


def test_nothing_tells_pip_to_fetch_runback_by_name():
    by_name = re.compile(r"""pip install (-\S+ )*\\?["']?runback(?![\w-])""")
    files = [path for place in PLACES for path in ROOT.glob(place)]
    assert len(files) > 50
    assert [path for path in files if by_name.search(path.read_text("utf-8"))] == []
