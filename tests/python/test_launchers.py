"""Which launcher RLBot is asked to use, on made-up machines."""

import pytest
import runback
from runback.practice import _launchers

pytestmark = pytest.mark.release

STEAM = ".local/share/Steam/steamapps"
MANIFESTS = "ProgramData/Epic/EpicGamesLauncher/Data/Manifests"
HEROIC = "heroic/legendaryConfig/legendary/installed.json"


@pytest.fixture
def machine(tmp_path, monkeypatch):
    def make(system, files):
        monkeypatch.setattr(_launchers, "IS_WINDOWS", system == "windows")
        monkeypatch.setattr(_launchers, "running_games", list)
        monkeypatch.setenv("HOME", str(tmp_path))
        monkeypatch.setenv("PROGRAMDATA", str(tmp_path / "ProgramData"))
        monkeypatch.setenv("APPDATA", str(tmp_path / "Roaming"))
        for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"):
            monkeypatch.delenv(name, raising=False)
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text.replace("HOME", str(tmp_path)))

    return make


@pytest.mark.parametrize(
    ("system", "files", "expected"),
    [
        ("linux", {f"{STEAM}/appmanifest_252950.acf": ""}, "steam"),
        (
            "linux",
            {
                f"{STEAM}/libraryfolders.vdf": '"1" { "path"\t"HOME/other drive" }',
                "other drive/steamapps/appmanifest_252950.acf": "",
            },
            "steam",
        ),
        (
            "linux",
            {f"{STEAM}/appmanifest_1.acf": "", f".config/{HEROIC}": '{"Sugar": {}}'},
            "heroic",
        ),
        ("linux", {".config/legendary/installed.json": '{"Sugar": {}}'}, "legendary"),
        ("windows", {f"Roaming/{HEROIC}": '{"Sugar": {}}'}, "heroic"),
        (
            "windows",
            {f"{MANIFESTS}/a.item": "{", f"{MANIFESTS}/b.item": '{"AppName": "Sugar"}'},
            "epic",
        ),
        ("windows", {f"{MANIFESTS}/a.item": '{"AppName": "Other"}'}, None),
        ("linux", {f".config/{HEROIC}": '["Sugar"]'}, None),
    ],
)
def test_the_default_is_a_launcher_that_has_the_game(machine, system, files, expected):
    machine(system, files)
    said = []
    assert _launchers.choose(None, said.append) == (expected or "steam")
    assert ("was not found" in said[0]) == (expected is None)


def test_on_linux_epic_is_refused_with_what_works_there(machine):
    machine("linux", {})
    with pytest.raises(runback.Error, match="heroic"):
        _launchers.choose("epic", print)
