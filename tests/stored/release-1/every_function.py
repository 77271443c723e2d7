"""Calls each public function of the first release, with every argument that it had.

Arguments: the demo's replay, recording and map, and a folder to write in.
"""

import json
import sys
from pathlib import Path

import pyarrow as pa
import runback


def use_rocket_league(path, folder):
    print([mark["frame"] for mark in runback.read_marks(path)["marks"]])
    replay = runback.read(Path(path).read_bytes(), strict=True)
    print(isinstance(replay, runback.Replay), replay.info["score"], len(replay.stats()["players"]))
    print(replay.table_names[:6])
    table = replay.table("balls", fps=10, live=True)
    print(isinstance(table, runback.Table), pa.table(table).column_names[:5])
    arrays = replay.arrays(fps=10, team_size=2, mirror=True, causal=True)
    print(isinstance(arrays, runback.Arrays), arrays.select("observations", "x", "y").shape[1:])

    for choice in ({}, {"mark": 1}, {"goal": 1}, {"frame": 200}):
        scenarios = replay.scenarios(**choice, before=3, after=1, player="Blue One", takeover=1)
        print([scenario["focus"]["frame"] for scenario in scenarios])
    (folder / "scenario.json").write_text(json.dumps(scenarios[0]))
    print(runback.read_scenario(folder / "scenario.json") == scenarios[0])


def use_uoservice(path, map_folder, folder):
    recording = runback.read(path)
    print(isinstance(recording, runback.Recording), recording.info["steps"])
    print(recording.table_names[:7], recording.action_names[:12])
    print(pa.table(recording.table("steps")).num_rows)
    terrain = {"uo_path": map_folder, "facet": 1, "radius": 2}
    print(recording.state(100, **terrain)["player"]["name"])
    arrays = recording.arrays(mobiles=2, items=3, collapse_idle=True, **terrain)
    print(arrays["items"].shape[:2], arrays.features["mobiles"][:3])

    writer = runback.RecordingWriter()
    writer.add_step(action=b"\x08\x01", player=b"", status=b"", skills=b"", buffs=b"")
    writer.add_step(items=b"", mobiles=b"", deleted_items=b"", deleted_mobiles=b"")
    writer.add_step(popup=b"", vendor=b"", messages=b"")
    writer.save(folder / "written.uoreplay", replace=True)
    print(writer.steps, runback.read(writer.to_bytes()).info["steps"])


use_rocket_league(sys.argv[1], Path(sys.argv[4]))
use_uoservice(sys.argv[2], sys.argv[3], Path(sys.argv[4]))
try:
    runback.read(b"not a replay")
except runback.Error:
    print("refused", isinstance(runback.__version__, str))
