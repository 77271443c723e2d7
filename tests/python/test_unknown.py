"""After a patch has replaced an attribute, each value is as before, or null, or masked."""

import re
import struct
import warnings
import zlib
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pytest
import runback

pytestmark = pytest.mark.release
MATCH = Path(__file__).parents[2] / "src/rocket_league/read"
TABLES = ("players", "frames", "cars", "stats")
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
# Without these the rows themselves are others, or an estimate has less to go on. They only warn.
MOTION = re.compile("[xyz]$|qw$")
CHANGES_ROWS = re.compile("Pawn:PlayerRepl|Demolish|HitTeamNum|Info:Team$|TeamPaint|UniqueId")


def attributes_in(file):
    return set(re.findall(r'"(\w+\.\w+:\w+)"', (MATCH / file).read_text()))


def checksum(data):
    def mirror(value):
        return int(f"{value:032b}"[::-1], 2)

    return mirror(zlib.crc32(data.translate(MIRRORED), mirror(0x10340DFE) ^ 0xFFFFFFFF))


def replaced(replay, attribute):
    start = 8 + struct.unpack_from("<i", replay)[0]
    name = attribute.encode() + b"\0"
    body = replay[start + 8 :].replace(name, name[:-2] + b"_\0")
    return replay[:start] + struct.pack("<iI", len(body), checksum(body)) + body


def read(data):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return runback.read(data)


def everything(replay):
    rates = {name: None if name == "cars" else 2 for name in TABLES}
    tables = {name: pa.table(replay.table(name, fps=fps)) for name, fps in rates.items()}
    return tables, replay.arrays(fps=2)


def nulled_columns(sound, patched, attribute):
    (tables, arrays), (new_tables, new_arrays) = sound, patched
    nulled = set()
    for name, table in new_tables.items():
        for column in set(table.column_names) - {"recorded", "recorder"}:
            old, new = tables[name][column], table[column]
            if name == "cars":  # the estimates between records draw on all that is known
                old, new = (each.filter(tables[name]["recorded"]) for each in (old, new))
            same = pc.mean(pc.equal(old, new).cast("int8")).as_py()
            least = 0.95 if column.endswith("_input") or column == "tick" else 1
            assert same is None or same >= least, (attribute, name, column)
            if new.null_count > old.null_count:
                nulled.add(column)
    if len(new_arrays["time"]):
        for name, mask in (("observations", "mask"), ("actions", "action_mask")):
            old, new = arrays[name][new_arrays[mask]], new_arrays[name][new_arrays[mask]]
            kept = (old == new) | (new == -1)
            for feature, same in zip(arrays.features[name], kept.T, strict=True):
                # Only a body between two records may be estimated a little differently.
                least = 0.9 if MOTION.search(feature) else 1
                assert same.sum() >= least * len(same), (attribute, feature)
        assert np.all((arrays["pads"] == new_arrays["pads"]) | (new_arrays["pads"] == -1))
    return nulled


def sweep(data):
    """By attribute that the file sends: the columns that became null."""
    sound = everything(read(data))
    found = {}
    for attribute in sorted(attributes_in("unknown_facts.cpp")):
        patched = read(replaced(data, attribute))
        said = " ".join(patched.info["warnings"])
        if "not in runback's table" not in said:
            continue
        assert "without " in said, attribute
        if not CHANGES_ROWS.search(attribute):
            found[attribute] = nulled_columns(sound, everything(patched), attribute)
            for column in found[attribute] & {*sound[0]["cars"].column_names, "clock", "phase"}:
                named = "estimated inputs" if column.endswith("_input") else column
                assert named in said or "columns of the body" in said, (attribute, column)
    return found


def test_every_attribute_that_the_tracker_reads_is_accounted_for():
    unaccounted = attributes_in("topics.cpp") - attributes_in("unknown_facts.cpp")
    assert unaccounted == {
        # The recorder has other clues, and is flagged as a guess without them.
        "TAGame.PRI_TA:PlayerHistoryValid",
        # Today's headers state the outcome.
        "TAGame.GameEvent_Soccar_TA:MatchWinner",
        "TAGame.GameEvent_Team_TA:bForfeit",
        # These only tell what is left over from an earlier match.
        "TAGame.Ball_TA:GameEvent",
        "TAGame.Team_TA:GameEvent",
    }


def test_the_made_up_match(replay):
    found = sweep(replay.read_bytes())
    assert found["TAGame.Vehicle_TA:ReplicatedThrottle"] == {"throttle"}
    assert found["TAGame.GameEvent_Soccar_TA:SecondsRemaining"] == {"clock"}
    assert {"boost", "boost_bpm"} <= found["TAGame.CarComponent_Boost_TA:ReplicatedBoost"]
    assert "boost_count_collected_big" in found["TAGame.VehiclePickup_TA:NewReplicatedPickupData"]


@pytest.mark.corpus
@pytest.mark.parametrize("name", ["subtr__post-eac-ranked-duel-2026-04-28-b", "boxcars__4375"])
def test_real_matches(corpus, name):
    found = sweep((corpus / f"rocket-league/{name}.replay").read_bytes())
    assert len(found) > 12
    assert {"x", "movement_total_distance"} <= found["TAGame.RBActor_TA:ReplicatedRBState"]


@pytest.mark.corpus
def test_without_motion_there_is_no_scenario(corpus):
    data = (corpus / "rocket-league/boxcars__4375.replay").read_bytes()
    with pytest.raises(runback.Error, match="no motion could be read"):
        read(replaced(data, "TAGame.RBActor_TA:ReplicatedRBState")).scenarios(goal=1)


@pytest.mark.corpus
def test_an_attribute_that_we_do_not_read_costs_nothing(corpus):
    data = (corpus / "rocket-league/boxcars__4375.replay").read_bytes()
    patched = read(replaced(data, "TAGame.Vehicle_TA:bDriving"))
    assert len(patched.info["warnings"]) == 1
    assert nulled_columns(everything(read(data)), everything(patched), "") == set()
