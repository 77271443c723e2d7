import os
import subprocess
from pathlib import Path

import pytest

MARKUP = "</script><img src=x onerror=console.error(1)>"


@pytest.mark.release
def test_a_name_stays_text(view, fixture_program, tmp_path):
    replay, recording = tmp_path / "a.replay", tmp_path / "a.uoreplay"
    subprocess.run([fixture_program("named"), MARKUP, replay, recording], check=True)
    for file, places in [
        (replay, ["h1", ".tag", "#players .name", ".inputs b"]),
        (recording, ["#player b", ".label.item", "#equipped span", "#messages span"]),
    ]:
        page = view(file)
        assert [page.locator(place).first.text_content() for place in places] == [MARKUP] * 4
        assert page.locator("img").count() == 0


def test_without_an_output_the_page_is_opened(runback, walk, tmp_path):
    opener, opened = tmp_path / "xdg-open", tmp_path / "opened"
    opener.write_text(f'#!/bin/sh\necho "$1" > {opened}.new && mv {opened}.new {opened}\n')
    opener.chmod(0o755)
    environment = {"PATH": f"{tmp_path}:{os.defpath}", "TMPDIR": str(tmp_path)}
    printed = runback("view", walk, env=environment).out
    assert opened.read_text() == printed
    assert Path(printed.strip()).read_text().startswith("<!doctype html>")

    result = runback("view", walk, env={"PATH": "/nowhere", "TMPDIR": str(tmp_path)})
    assert "no browser could be started" in result.err


def test_an_input_or_another_file_is_not_replaced(runback, replay, tmp_path):
    runback("view", replay, "-o", replay, "--force", code=2)
    (tmp_path / "page.html").write_text("mine")
    assert "--force" in runback("view", replay, "-o", tmp_path / "page.html", code=1).err
    assert (tmp_path / "page.html").read_text() == "mine"
