"""`runback plugin`, on a Proton prefix."""

import pytest

PROTON = ".local/share/Steam/steamapps/compatdata/252950/pfx/drive_c/users/steamuser"
OURS = b"plugin load runback"


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / PROTON / "AppData/Roaming/bakkesmod/bakkesmod"
    (folder / "cfg").mkdir(parents=True)
    (tmp_path / "new.dll").write_text("MZ and more")
    return folder


@pytest.fixture
def plugin(runback, tmp_path):
    def run(*arguments, **options):
        return runback("plugin", *arguments, env={"HOME": tmp_path}, cwd=tmp_path, **options)

    return run


@pytest.mark.parametrize(
    ("before", "installed", "removed"),
    [
        (b"", OURS + b"\r\n", b""),
        (b"a\r\nb\r\n", b"a\r\nb\r\n" + OURS + b"\r\n", b"a\r\nb\r\n"),
        (b"a\nb", b"a\nb\n" + OURS + b"\n", b"a\nb\n"),
        (b"a\n Plugin  load RUNBACK; // mine\r\nb", None, b"a\nb"),
        (b"\xef\xbb\xbf" + OURS + b"\nb\xe9\n" + OURS, None, b"\xef\xbb\xbfb\xe9\n"),
        (b"// " + OURS + b"\n", b"// " + OURS + b"\n" + OURS + b"\n", b"// " + OURS + b"\n"),
        (OURS + b"2\n", OURS + b"2\n" + OURS + b"\n", OURS + b"2\n"),
    ],
)
def test_only_our_own_line_changes(plugin, folder, before, installed, removed):
    listed = folder / "cfg/plugins.cfg"
    listed.write_bytes(before)
    for _ in range(2):
        plugin("install", "--dll", "new.dll")
        assert listed.read_bytes() == (installed or before)
    for _ in range(2):
        plugin("uninstall")
        assert listed.read_bytes() == removed


def test_from_nothing_to_installed_and_back(plugin, folder):
    assert "is not installed" in plugin("status").out
    assert str(folder) in plugin("install", "--dll", "new.dll").out
    assert '"installed":true,"loads_at_start":true' in plugin("status", "--json").out

    kept = [folder / "data/runback/mine.json", folder / "plugins/settings/other.set"]
    (folder / "plugins/settings").mkdir()
    for path in [*kept, folder / "plugins/settings/runback.set"]:
        path.touch()
    (folder / "cfg/plugins.cfg").unlink()
    assert "does not load" in plugin("status").out
    plugin("uninstall")
    assert sorted(path for path in folder.rglob("*") if path.is_file()) == kept


def test_a_refusal_changes_nothing(plugin, folder, tmp_path):
    assert "name it with --dll" in plugin("install", code=1).err
    assert "absent.dll: cannot open" in plugin("install", "--dll", "absent.dll", code=1).err
    (tmp_path / "page.dll").write_text("<html>")
    assert "not a Windows DLL" in plugin("install", "--dll", "page.dll", code=1).err
    (folder / "cfg/plugins.cfg").write_text("plugin load other", encoding="utf-16")
    assert "plugins.cfg: it is not plain text" in plugin("install", "--dll", "new.dll", code=1).err
    assert not (folder / "plugins").exists()


def test_without_bakkesmod(plugin):
    assert "BakkesMod was not found" in plugin("install", code=1).err
    assert '"bakkesmod":null' in plugin("status", "--json").out
    assert "install, uninstall or status" in plugin("remove", code=2).err
