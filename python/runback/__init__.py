"""Recorded games as tables, scenarios and training arrays. Start with `runback.read`."""

from runback._common import Arrays
from runback._core import Error, Table
from runback._core import version as __version__
from runback._drills import find, read_pack, write_pack
from runback._minari import write_minari
from runback._observer import Observer
from runback._read import files_in, read
from runback._rocket_league import Replay, read_marks, read_scenario
from runback._uoservice import Recording
from runback._writer import RecordingWriter

__all__ = [
    "Arrays",
    "Error",
    "Observer",
    "Recording",
    "RecordingWriter",
    "Replay",
    "Table",
    "__version__",
    "files_in",
    "find",
    "read",
    "read_marks",
    "read_pack",
    "read_scenario",
    "write_minari",
    "write_pack",
]
