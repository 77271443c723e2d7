from replay_edits import with_wrong_body_checksum


def test_marks_and_name_change_and_nothing_else(runback, replay, tmp_path):
    edited = tmp_path / "edited.replay"
    runback(
        "edit",
        "--add-mark",
        400,
        replay,
        "--add-mark",
        150,
        "--remove-mark",
        267,
        "--name",
        "決勝",
        "-o",
        edited,
    )
    (listed,) = runback.json("marks", edited, "--json")
    assert (listed["name"], [mark["frame"] for mark in listed["marks"]]) == (
        "決勝",
        [150, 400, 624],
    )
    runback("check", edited)

    undo = ["--clear-marks", "--add-mark", 624, "--add-mark", 267, "--name", "Made-up match"]
    assert runback("edit", edited, *undo, "-o", "-").stdout == replay.read_bytes()


def test_refusals_write_nothing(runback, replay, tmp_path):
    output = ["-o", tmp_path / "out.replay"]
    assert "no mark at frame 5" in runback("edit", replay, "--remove-mark", 5, *output, code=1).err
    assert "no frame 99999" in runback("edit", replay, "--add-mark", 99999, *output, code=1).err
    damaged = with_wrong_body_checksum(replay.read_bytes())
    assert (
        "hide the damage" in runback("edit", "-", "--name", "x", *output, input=damaged, code=1).err
    )
    runback("edit", replay, *output, code=2)
    runback("edit", replay, "--name", "x", "-o", replay, "--force", code=2)
    assert list(tmp_path.iterdir()) == []
