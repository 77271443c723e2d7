import json
import subprocess

import pytest

pytestmark = pytest.mark.corpus


@pytest.fixture
def folder(corpus):
    return corpus / "uoservice"


@pytest.fixture
def recording(folder):
    return lambda date: folder / f"kimbring2-2023-{date}.uoreplay"


@pytest.fixture
def supported(folder):
    found = {
        folder / path.stem: json.loads(path.read_text()) for path in folder.glob("expected/*.json")
    }
    assert len(found) == 24
    return found


def sorted_names(items):
    return sorted((item["name"] for item in items), key=str.encode)


def test_every_expected_value(runback, supported):
    for path, expected in supported.items():
        (info,) = runback.json("info", path, "--json")
        steps = expected["steps"]
        assert (info["generation"], info["steps"]) == (expected["generation"], steps)
        assert info["actions"] == expected.get("actions")
        assert info["lost"][-1]["to_step"] == steps
        assert info["lost"][-1]["from_step"] == steps - 1001 or "vendor" in str(info["warnings"])
        tables = {
            name: runback.json("export", path, "--table", name, "--format", "jsonl")
            for name in ("items", "mobiles")
        }
        for sample in expected["states"]:
            step = sample["step"]
            (state,) = runback.json("state", path, "--step", step, "--json")
            assert sample == {
                "step": state["step"],
                "player": {key: state["player"][key] for key in ("name", "x", "y")},
                **{key: state["status"][key] for key in ("hits", "gold") if state["status"]},
                **{key: len(state[key]) for key in ("mobiles", "items", "messages")},
                **{key: sorted_names(state[key]) for key in ("backpack", "equipped")},
            }, path.name
            for name, table in tables.items():
                assert (
                    sum(row["from_step"] <= step < row["to_step"] for row in table) == sample[name]
                )


def test_a_folder_run_says_what_each_file_is(runback, folder, supported):
    result = runback("check", folder, code=1)
    assert result.out.count("ok  ") == 24
    assert result.err.count("an older UoService") == 7
    assert "Skipped 1 empty archive" in result.err
    runback("check", *supported)
    assert "never filled" in runback("info", next(folder.glob("*8-5-18-09-04*")), code=1).err


def test_each_defect_is_reported_where_it_is_known(runback, supported):
    warnings = {
        line["file"].split("2023-")[-1].removesuffix(".uoreplay"): " ".join(line["warnings"])
        for line in runback.json("info", *supported, "--json")
    }

    def files_with(text):
        return {date for date, all_text in warnings.items() if text in all_text}

    assert files_with("did not save steps") == set(warnings)
    assert files_with("actions are missing") == {
        "6-30-20-24-28",
        "6-30-20-25-23",
        "7-18-17-12-22",
        "7-26-06-45-44",
    }
    assert files_with("every one a walk") == {"7-26-12-05-27", "7-26-13-59-38"}
    assert files_with("repeated old values") == {"7-26-12-05-27", "7-27-04-05-41", "7-27-14-10-27"}
    assert files_with("477 bytes") == files_with("dropped") == {"8-1-10-17-55"}
    assert files_with("continues an earlier recording") == {"7-18-17-12-22"}


def test_each_feature_where_it_first_shows(runback, recording):
    def state(date, step):
        return runback.json("state", recording(date), "--step", step, "--json")[0]

    (corpse,) = state("8-6-11-38-05", 2328)["corpses"]
    assert sorted_names(corpse["contents"]) == ["39 Gold Coin", "Bone Leggings"]
    assert state("8-6-11-38-05", 2327)["corpses"] == []
    assert state("8-6-11-38-05", 2737)["held"]["name"] == "39 Gold Coin"
    assert [len(state("7-31-22-41-25", step)["popup"]) for step in (906, 907, 1080, 1081)] == [
        0,
        7,
        7,
        0,
    ]
    assert [len(state("7-31-22-41-25", step)["vendor"]) for step in (1081, 1082, 2178)] == [0, 5, 6]
    assert all(offer["name"] for offer in state("7-31-16-24-04", 1200)["vendor"] or [{}])
    assert len(state("8-5-09-57-57", 1608)["bank"]) == 8
    assert len(state("7-30-22-51-28", 11)["buffs"]) == 3
    assert any(item["contents"] for item in state("8-5-18-08-46", 4003)["backpack"])
    assert state("6-29-17-35-47", 500)["statics"]


@pytest.mark.parametrize(
    "dates",
    [
        ["8-5-13-42-44"],
        pytest.param(["6-29-17-35-47", "7-18-17-12-22", "7-26-06-45-44"], marks=pytest.mark.full),
    ],
)
def test_no_changed_byte_is_a_silent_difference(fixture_program, recording, dates):
    files = [recording(date) for date in dates]
    lines = subprocess.check_output([fixture_program("change_each_byte"), *files]).splitlines()
    for file, line in zip(files, lines, strict=True):
        errors, warnings, same = map(int, line.split())
        assert errors + warnings + same == file.stat().st_size
        assert min(errors, warnings) > same / 2
