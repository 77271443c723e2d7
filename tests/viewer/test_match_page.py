import json
import math
import re
import shlex
import shutil

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.release


def numbers(text):
    return [float(number) for number in text.split("\n")[-1].split(",")]


def assert_shows(page, scenario, frame):
    """Follows each car in turn, and compares the page with the scenario's frame."""
    (state,) = (state for state in scenario["frames"] if state["frame"] == frame)
    names = {player["id"]: player["name"] for player in scenario["players"]}
    assert page.inner_text(".readout").endswith(f"frame {frame}")
    for overhead in page.get_by_label("overhead", exact=True).all():
        overhead.dispatch_event("click")
    assert page.locator(".score b").all_inner_texts() == list(map(str, state["score"]))
    assert page.inner_text(".score time").endswith("{}:{:02}".format(*divmod(state["clock"], 60)))
    assert ("NO BALL" in page.inner_text(".phase")) == (not state["balls"])
    assert sorted(page.locator(".tag").all_text_contents()) == sorted(
        names[car["player"]] for car in state["cars"]
    )
    assert state["cars"]
    for car in state["cars"]:
        page.get_by_label(f"Follow {names[car['player']]}", exact=True).dispatch_event("click")
        shown = [float(text) for text in page.locator(".gauge output").all_inner_texts()]
        assert shown[0] == pytest.approx(car["boost"], abs=0.51)
        assert shown[2:4] == pytest.approx([car["throttle"], car["steer"]], abs=0.0051)
        inputs = [car[f"{axis}_input"] for axis in ("pitch", "yaw", "roll")]
        assert shown[4:] == pytest.approx(inputs, abs=0.026)
        # The page shows every body at the frame's time, up to a few ticks after its own.
        assert shown[1] == pytest.approx(math.hypot(*car["velocity"]), abs=60)
        place = numbers(page.inner_text(".place"))
        later = [
            [x + v * ticks / 120 for x, v in zip(car["location"], car["velocity"], strict=True)]
            for ticks in range(7)
        ]
        assert min(math.dist(place, other) for other in later) < 2
        assert ("Slide" in page.locator(".lamps .on").all_inner_texts()) == car["handbrake"]
    for overhead in page.get_by_label("overhead", exact=True).all():
        overhead.dispatch_event("click")


def around(runback, replay, frame):
    return runback.json("scenario", replay, "--frame", frame, "-o", "-")[0]


@pytest.mark.parametrize("webgl", [True, False])
def test_the_demo_with_and_without_webgl(view, runback, replay, webgl):
    page = view(replay, at="frame=400", webgl=webgl)
    scenario = around(runback, replay, 400)
    assert_shows(page, scenario, 400)
    assert ("no WebGL" in page.inner_text(".cameras")) == (not webgl)

    # Blue is on the left and +x at the top, in both views.
    (state,) = (state for state in scenario["frames"] if state["frame"] == 400)
    names = {player["id"]: player["name"] for player in scenario["players"]}
    boxes = {
        car["player"]: page.locator(".tag", has_text=names[car["player"]]).bounding_box()
        for car in state["cars"]
    }
    for axis, side, sign in [(1, "x", 1), (0, "y", -1)]:
        by_place = sorted(state["cars"], key=lambda car, axis=axis: car["location"][axis])
        assert sign * (boxes[by_place[-1]["player"]][side] - boxes[by_place[0]["player"]][side]) > 0


def test_the_timeline_shows_danger_before_the_goal(view, runback, replay):
    page = view(replay)
    outline = page.locator(".blue-danger").evaluate("area => area.style.clipPath")
    corners = [(float(y), float(x)) for x, y in re.findall(r"([\d.]+)% ([\d.]+)%", outline)]
    top, place = min(corners)
    goal = page.locator(".pin[title*=oal]").first.evaluate("pin => parseFloat(pin.style.left)")
    assert top < 50
    assert goal - 10 < place <= goal


def test_a_scenario_opens_at_its_takeover(view, demo):
    path = next(demo.glob("scenarios/*goal*"))
    scenario = json.loads(path.read_text())
    start = next(s for s in scenario["frames"] if s["time"] >= scenario["takeover"]["time"])
    assert_shows(view(path), scenario, start["frame"])


@pytest.fixture
def picture(view, demo, tmp_path):
    """Opens a scenario with some keys changed. Gives its canvas, and whether it has the note."""
    scenario = json.loads(next(demo.glob("scenarios/*goal*")).read_text())

    def take(webgl=True, **changes):
        (tmp_path / "changed.json").write_text(json.dumps(scenario | changes))
        page = view(tmp_path / "changed.json", webgl=webgl)
        noted = page.get_by_text("shape is unknown").is_visible()
        page.add_style_tag(content=".view > :not(canvas) { opacity: 0 }")
        canvas = page.locator("canvas").screenshot()
        page.close()
        return canvas, noted

    return take


@pytest.mark.parametrize("webgl", [True, False])
def test_the_field_follows_the_map(picture, webgl):
    maps = ["Stadium_P", "park_night_p", "HoopsStadium_P", "ShatterShot_P", "Labs_Octagon_P"]
    canvases, noted = zip(*(picture(webgl, map=name) for name in maps), strict=True)
    assert canvases[0] == canvases[1]
    assert len(set(canvases)) == 4
    assert noted == (False, False, False, False, True)


def test_the_mode_changes_the_ball_but_not_the_field(picture):
    assert picture(mode="dropshot") != picture(mode="soccar")
    # The flat view's ball is a marker of one size.
    assert picture(webgl=False, mode="dropshot") == picture(webgl=False, mode="soccar")


def test_keys_playback_and_the_address(view, replay):
    page = view(replay, at="frame=100")
    for key in ["ArrowRight", "Shift+ArrowRight", "ArrowLeft", "c", "p"]:
        page.keyboard.press(key)
    page.wait_for_url("**#frame=130&player=1&camera=free&view=*")
    page.keyboard.press("d")
    expect(page.locator(".readout")).to_contain_text("frame 267")
    page.keyboard.press("?")
    expect(page.locator("dialog")).to_contain_text("Ball cam")
    page.keyboard.press("Escape")

    scrubber = page.locator("input")
    last = scrubber.get_attribute("max")
    scrubber.fill(str(int(last) - 20))
    page.keyboard.press("Space")
    expect(scrubber).to_have_value(last, timeout=30_000)


def test_a_position_is_sent_with_the_page(view, replay, tmp_path):
    page = view(replay, "--frame", 300, "--player", "Orange One")
    for key in ["i", "Shift+ArrowRight", "o", ","]:
        page.keyboard.press(key)
    page.wait_for_url("**#frame=330&player=2&camera=follow&speed=0.5&start=300&end=330")
    with page.expect_download() as download:
        page.get_by_text("Save page").click()
    download.value.save_as(tmp_path / "page.html")
    other = page.context.new_page()
    other.goto((tmp_path / "page.html").as_uri())
    expect(other.locator("code")).to_contain_text("--frames 300-330 --player id:2")
    assert other.locator("footer").count() == 1


def test_clicks_follow_a_car_and_space_presses_a_focused_button(view, replay):
    page = view(replay, at="frame=400")
    box = page.locator(".tag", has_text="Orange Two").bounding_box()
    page.mouse.click(box["x"] + 9, box["y"] + 9)
    page.wait_for_url("**player=3&camera=follow")
    page.locator("#moments").get_by_label("Goal 1 (1:0) by Blue One").click()
    page.wait_for_url("**player=0&camera=follow")
    page.get_by_label("overhead", exact=True).press("Space")
    page.wait_for_url("**#frame=489&player=0&camera=overhead")


def test_a_clip_of_a_scenario_needs_no_replay_and_has_a_length(view, runback, demo, validate):
    page = view(next(demo.glob("scenarios/*goal*")), at="frame=500&player=1")
    for key in ["i", "o"]:
        page.keyboard.press(key)
    expect(page.locator("#clip")).to_contain_text("has to come after the start")
    for key in ["Shift+ArrowRight", "o"]:
        page.keyboard.press(key)
    (clip,) = runback.json(*shlex.split(page.inner_text("code"))[1:], "-o", "-", cwd="/")
    validate(clip)
    assert [state["frame"] for state in clip["frames"]] == list(range(500, 531))
    assert (clip["focus"]["player"], clip["frames"][0]["time"]) == (1, 0)


@pytest.mark.parametrize("width", [390, 820, 1040])
def test_small_screens(view, replay, width):
    page = view(replay, at="frame=400")
    page.set_viewport_size({"width": width, "height": 800})
    field, timeline, score, cameras = (
        page.locator(name).bounding_box() for name in ("canvas", ".timeline", ".score", ".cameras")
    )
    assert min(field["width"], field["height"], timeline["width"]) > 330
    assert cameras["y"] > score["y"] + score["height"]
    assert page.evaluate("document.body.scrollWidth") == width


def test_each_camera_draws_its_own_picture(view, replay):
    page = view(replay, at="frame=400")
    page.add_style_tag(content=".view > :not(canvas) { opacity: 0 }")
    pictures = set()
    for camera in ["overhead", "free", "follow", "ball cam"]:
        page.get_by_label(camera, exact=True).click()
        pictures.add(page.locator("canvas").screenshot())
    assert len(pictures) == 4


def test_the_clip_command_gives_exactly_that_clip(view, runback, replay, tmp_path):
    awkward = shutil.copy(replay, tmp_path / "it's $(a) `match`.replay")
    page = view(awkward, at="frame=203&player=2")
    for key in ["i", "Shift+ArrowRight", "Shift+ArrowRight", "o"]:
        page.keyboard.press(key)
    program, *arguments = shlex.split(page.inner_text("code"))
    (clip,) = runback.json(*arguments, "-o", "-")
    assert program == "runback"
    assert [state["frame"] for state in clip["frames"]] == list(range(203, 264))
    assert clip["focus"]["player"] == 2


@pytest.mark.corpus
def test_a_marked_goal(view, runback, corpus):
    replay = corpus / "rocket-league/boxcars__70865.replay"
    (scenario,) = runback.json("scenario", replay, "-o", "-")
    (info,) = runback.json("info", replay, "--json")
    page = view(replay)
    expect(page.locator("footer .pin.goal")).to_have_count(len(info["goals"]))
    marks = [pin.get_attribute("title") for pin in page.locator("footer .pin.mark").all()]
    assert marks == ["Mark 1: keep this replay", "Mark 2: goal 2"]

    goal = scenario["focus"]["goal"] - 1
    page.locator("#moments .entry", has_text="Goal").filter(has=page.locator(".goal")).nth(
        goal
    ).click()
    page.keyboard.press("i")
    page.locator("footer .pin.goal").nth(goal).dispatch_event("click")
    assert_shows(page, scenario, scenario["focus"]["frame"])
    page.keyboard.press("o")
    assert page.inner_text("#clip .muted").startswith("3.0 s as")
    page.keyboard.press("End")
    page.keyboard.press("o")
    assert (page.inner_text("code"), "next kickoff" in page.inner_text("#clip")) == ("", True)


@pytest.mark.corpus
@pytest.mark.parametrize(("name", "frame"), [("boxcars__e4598", 1000), ("boxcars__029d", 300)])
def test_an_old_replay_and_one_without_a_ball(view, runback, corpus, name, frame):
    replay = corpus / f"rocket-league/{name}.replay"
    assert_shows(view(replay, at=f"frame={frame}"), around(runback, replay, frame), frame)


@pytest.fixture
def damaged(replay, tmp_path):
    data = bytearray(replay.read_bytes())
    data[len(data) // 2 : len(data) // 2 + 100] = b"\xa5" * 100
    (tmp_path / "damaged.replay").write_bytes(data)
    return tmp_path / "damaged.replay"


def test_no_clip_is_offered_that_runs_into_missing_frames(view, runback, damaged):
    first = runback.json("info", damaged, "--json")[0]["missing"][0]["from_frame"]
    page = view(damaged, at=f"frame={first - 31}")
    for key in ["i", "Shift+ArrowRight", "o"]:
        page.keyboard.press(key)
    (clip,) = runback.json(*shlex.split(page.inner_text("code"))[1:], "-o", "-")
    assert clip["frames"][-1]["frame"] == first - 1
    for key in ["ArrowRight", "o"]:
        page.keyboard.press(key)
    assert (page.inner_text("code"), "missing frames" in page.inner_text("#clip")) == ("", True)


def test_damage_is_on_show(view, damaged):
    page = view(damaged, at="frame=400")
    expect(page.locator(".warnings")).to_contain_text("could not be decoded")
    expect(page.locator(".shades .lost")).to_be_visible()
    assert (page.inner_text(".phase"), page.locator(".tag").count()) == ("MISSING FRAMES", 0)


@pytest.mark.parametrize(
    ("name", "scores"),
    [
        ("gridiron", "0:3 7:3 7:10 7:17 14:17 21:17 21:20 21:23 21:30"),
        ("51235", "1:0 1:1 1:2 1:3 2:3 2:4"),
        ("d5d6c", "1:0 1:1 2:1 3:1 4:1"),
    ],
)
def test_a_goal_has_the_score_that_it_made(view, corpus, name, scores):
    page = view(corpus / f"rocket-league/boxcars__{name}.replay", webgl=False)
    titles = [pin.get_attribute("title") for pin in page.locator("footer .pin.goal").all()]
    assert [title.split()[2].strip("()") for title in titles] == scores.split()


@pytest.mark.parametrize(("name", "marks"), [("b51d", 2), ("58b2", 10)])
def test_every_mark_is_listed(view, corpus, name, marks):
    page = view(corpus / f"rocket-league/boxcars__{name}.replay", webgl=False)
    expect(page.locator("footer .pin.mark")).to_have_count(marks)


def test_items_outside_rumble_and_a_match_without_a_clock(view, corpus):
    page = view(corpus / "rocket-league/boxcars__d044.replay", at="frame=500", webgl=False)
    expect(page.locator(".not-drawn")).to_contain_text("Power-ups are not drawn")
    assert page.inner_text(".score time") == ""


@pytest.mark.parametrize("size", [(667, 325), (375, 553)])
@pytest.mark.parametrize("game", ["replay", "walk"])
def test_a_phone_has_room_for_the_picture_and_a_panel(view, request, game, size):
    page = view(request.getfixturevalue(game), webgl=False)
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    main, picture = (page.locator(name).bounding_box() for name in ("main", ".view"))
    assert picture["height"] > 150
    assert picture["width"] * picture["height"] < 0.8 * main["width"] * main["height"]
    assert page.evaluate("document.body.scrollWidth") == size[0]
