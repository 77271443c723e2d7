"""Driving in Chromium, with a virtual gamepad."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.release
expect.set_options(timeout=30_000)
A, THROTTLE, BACK, START, R3, UP, DOWN, RIGHT = 0, 7, 8, 9, 11, 12, 13, 15


@pytest.fixture
def visit(browser, root):
    """The test fails on any error in the page."""
    contexts, faults = [], []

    def open_page(running, place=""):
        running.call("ways", choose="here")
        contexts.append(browser.new_context(viewport={"width": 900, "height": 600}))
        page = contexts[-1].new_page()
        page.add_init_script(path=root / "viewer/virtual_player.mjs")
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "THREE" in line.text and faults.append(line.text))
        page.goto(running.address + place)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def reach(page, stage):
    # A small picture leaves time for the gamepad, where there is no graphics card.
    page.set_viewport_size({"width": 160, "height": 90})
    page.wait_for_function(f"() => seen.status?.stage === '{stage}'", polling=5)


def tap(page, *buttons):
    for button in buttons:
        page.evaluate(
            """async (button) => {
              for (const value of [1, 0]) {
                pad.buttons[button].value = value;
                await new Promise(requestAnimationFrame);
                await new Promise(requestAnimationFrame);
              }
            }""",
            button,
        )


def choose(page, label):
    """In the menu, by gamepad."""
    for _ in range(40):
        if page.evaluate("document.activeElement.firstChild.textContent") == label:
            return tap(page, A)
        tap(page, DOWN)
    raise AssertionError(f"the menu has no {label}")


def start_attempt(page):
    page.wait_for_function("() => seen.status?.headline.startsWith('Ready')")
    page.evaluate(f"pad.buttons[{THROTTLE}].value = 0.2")
    reach(page, "playing")


def car(page):
    return page.evaluate("seen.state.cars[seen.scene.seat]")


def test_a_goal_and_a_failure_are_in_progress_after_a_restart(app, visit, replay):
    with app(replay.parent) as running:
        page = visit(running, "#moments/kinds=scored")
        page.locator("button.moment").click()
        page.get_by_label("Practise this drill").click()
        reach(page, "held")
        expect(page.locator(".task")).to_have_text("Score")
        page.evaluate("shoot()")
        expect(page.locator(".run .won")).to_have_count(1)
        page.evaluate("letGo()")
        start_attempt(page)
        page.evaluate("letGo()")
        attempts = page.evaluate("seen.status.run.length") + 1
        expect(page.locator(".run")).to_contain_text(f"1 of {attempts}")
        tap(page, UP)
        expect(page.locator(".sides")).to_be_visible()
        page.wait_for_timeout(300)
    with app(replay.parent) as running:
        page = visit(running, "#progress")
        expect(page.locator("#by-drill")).to_contain_text(f"1 of {attempts} attempts succeeded")
        page.locator("#by-drill").get_by_label("Practise Scored at").click()
        reach(page, "held")


def note_statuses(page):
    """From now on, `statuses` has each with the screen's words, and `firstShown` a win's start."""
    page.evaluate(
        """() => {
          window.statuses = [];
          socket.addEventListener("message", ({ data }) => {
            const message = JSON.parse(data);
            const screen = document.querySelector(".hud").innerText;
            if (message.pressed) window.firstShown ??= message;
            if (message.type === "status") statuses.push({ ...message, screen });
          });
        }"""
    )


def open_goal(visit, running):
    page = visit(running)
    page.get_by_label("Practise this drill").nth(1).click()
    reach(page, "held")
    note_statuses(page)
    return page


@pytest.mark.parametrize(
    "way", ["gamepad", "keyboard", pytest.param("menu", marks=pytest.mark.full)]
)
def test_show_me_wins_and_does_not_count(app, visit, demo, tmp_path, way):
    with app(demo / "made-up-drills.runback") as running:
        page = open_goal(visit, running)
        if way == "menu":
            # The win must be of the attempt that comes next, with its variation.
            tap(page, START)
            for label in ("Mirror", "Variation", "Resume"):
                choose(page, label)
            start_attempt(page)
            page.evaluate("letGo()")
            tap(page, START)
            choose(page, "Show me")
        elif way == "gamepad":
            tap(page, R3)
        else:
            page.keyboard.press("5")
        reach(page, "showing")
        expect(page.locator(".inputs .lit").first).to_be_attached()
        reach(page, "held")
        expect(page.locator(".inputs")).to_be_hidden()
        page.wait_for_function("() => seen.status.headline.startsWith('Ready')")
        statuses = page.evaluate("statuses")
        shown = [each["headline"] for each in statuses if each["stage"] in ("searching", "showing")]
        assert shown == ["Looking for a way to win…", "One way to win", "Scored!"]
        assert all(each["run"] == [] and "feedback" not in each for each in statuses)
        began = page.evaluate("firstShown.cars[seen.scene.seat].location")
        assert began == pytest.approx(car(page)["location"], abs=20)
    assert not (tmp_path / "runback/drills/progress.json").exists()


@pytest.mark.full
def test_show_me_says_when_nothing_wins(app, visit, replay):
    """The clip starts with the ball about to go in."""
    with app(replay) as running:
        file = running.call("start")["place"].split("/")[1]
        page = visit(running, f"drive#file={file}&first=568&last=579&driver=3")
        reach(page, "held")
        tap(page, R3)
        expect(page.locator(".notice")).to_contain_text("No way to win", timeout=120_000)
        reach(page, "held")


def test_a_lead_in_counts_and_the_grade_stays_until_the_next_attempt(app, visit, demo):
    with app(demo / "made-up-drills.runback") as running:
        page = open_goal(visit, running)
        start_attempt(page)
        page.evaluate("letGo()")
        counts = [each for each in page.evaluate("statuses") if each["stage"] == "lead_in"]
        assert [each["headline"] for each in counts][-2:] == ["2", "1"]
        assert all(each["headline"] in each["screen"].split("\n") for each in counts)
        assert not any("Watch" in each["screen"] for each in counts)

        reach(page, "held")
        feedback = page.evaluate("seen.status.feedback")
        expect(page.locator(".feedback")).to_be_visible()
        expect(page.locator(".feedback")).to_have_text(feedback["grade"] + feedback["advice"])
        tap(page, START)
        choose(page, "Lead-in")
        choose(page, "Resume")
        expect(page.locator(".feedback")).to_be_visible()
        page.evaluate("statuses.length = 0")
        start_attempt(page)
        expect(page.locator(".feedback")).to_be_hidden()
        assert "lead_in" not in page.evaluate("statuses.map(({ stage }) => stage)")


@pytest.mark.full
def test_a_workout_waits_for_show_me_and_keeps_the_grade_into_its_next_drill(app, visit, demo):
    with app(demo / "made-up-drills.runback") as running:
        page = visit(running)
        page.get_by_text("Practise all").click()
        reach(page, "held")
        start_attempt(page)
        page.evaluate("letGo()")
        tap(page, R3)
        reach(page, "showing")
        tap(page, BACK)
        start_attempt(page)
        page.evaluate("letGo()")
        assert page.evaluate("[seen.scene.task, seen.status.run]") == ["Win the kickoff", []]
        expect(page.locator(".task")).to_have_text("Score", timeout=60_000)
        expect(page.locator(".feedback")).to_contain_text("FLast drill: ")


def test_show_me_takes_no_button_that_is_in_use(app, visit, demo):
    with app(demo / "made-up-drills.runback") as running:
        running.call("drive_settings", settings={"bindings": {"jump": {"key": "Digit5"}}})
        page = open_goal(visit, running)
        expect(page.locator(".hints span", has_text="Show me")).not_to_contain_text("5")


def test_a_whole_workout_needs_only_the_gamepad(app, visit, demo):
    with app(demo / "made-up-drills.runback") as running:
        page = visit(running)
        page.get_by_text("Practise all").click()
        reach(page, "held")
        expect(page.locator(".task")).to_have_text("Win the kickoff")
        start_attempt(page)
        page.evaluate("letGo()")
        tap(page, BACK)
        expect(page.locator(".task")).to_have_text("Score")
        tap(page, RIGHT)
        expect(page.locator(".task")).to_have_text("Win the kickoff")
        expect(page.locator(".run")).to_contain_text("0 of 1 · Workout: 1 of 2 done")
        tap(page, RIGHT)
        expect(page.locator(".menu")).to_contain_text("Workout over: 0 of 2 succeeded")
        assert page.evaluate("document.activeElement.textContent") == "Leave"
        page.evaluate(f"pad.buttons[{A}].value = 1")
        expect(page.locator("nav")).to_be_attached()


@pytest.mark.full
def test_a_workout_adapts_to_progress_until_that_is_turned_off(app, visit, demo, tmp_path):
    with app(demo / "made-up-drills.runback") as running:
        page = visit(running)
        page.get_by_text("Practise what is due").click()
        expect(page.locator(".level")).to_have_text("Level 1 of 4: 80% speed, 0% variation")
        reach(page, "held")
        assert page.evaluate("seen.state.tick_time") == pytest.approx(1000 / 120 / 0.8, rel=0.01)
        start_attempt(page)
        page.evaluate("letGo()")
        tap(page, BACK)
        expect(page.locator(".task")).to_have_text("Score")
        path = tmp_path / "runback/drills/progress.json"
        for _ in range(1500):  # another thread writes it
            if path.exists():
                break
            page.wait_for_timeout(20)

    progress = json.loads(path.read_text())
    dates = ["2024-05-01", "2024-05-02", "2024-05-05", "2024-05-12"]
    progress["drills"][0]["days"] = [{"date": day, "attempts": 1, "successes": 1} for day in dates]
    path.write_text(json.dumps(progress))
    shutil.copy(demo / "made-up-drills.runback", path.parent)
    with app(path.with_name("made-up-drills.runback")) as running:
        page = visit(running, "#progress")
        expect(page.locator("#by-drill")).to_contain_text("Mastered")
        expect(page.locator("#habits")).to_contain_text("Losing kickoffs")
        expect(page.locator("#habits")).to_contain_text("Too few later matches")
        page.get_by_text("Practise an extra workout").click()
        expect(page.locator(".level")).to_contain_text("100% variation")
        expect(page.locator(".hud .choice")).to_contain_text("All are mastered")
        page.close()

        page = visit(running)
        page.get_by_text("Practise what is due").click()
        expect(page.locator(".hud .choice")).to_contain_text("Left out: 1 mastered")
        expect(page.locator(".task")).to_have_text("Score")
        reach(page, "held")
        tap(page, START)
        with page.expect_response("**/drive_settings"):
            choose(page, "Adapt workouts")
        page.close()

        page = visit(running)
        page.get_by_text("Practise what is due").click()
        expect(page.locator(".task")).to_have_text("Win the kickoff")
        expect(page.locator(".level")).to_be_empty()


@pytest.mark.parametrize(
    "loss",
    ["dispatchEvent(new Event('blur'))", "pad.connected = false", "socket.close()"],
    ids=["focus", "gamepad", "connection"],
)
def test_a_loss_pauses_the_attempt_where_it_is(app, visit, demo, loss):
    with app(demo / "made-up-drills.runback") as running:
        page = visit(running)
        page.get_by_label("Practise this drill").first.click()
        reach(page, "held")
        start_attempt(page)
        page.evaluate(loss)
        expect(page.locator(".menu")).to_contain_text("Paused")
        page.wait_for_timeout(200)
        paused = page.evaluate("seen.state")
        page.wait_for_timeout(500)
        assert page.evaluate("seen.state") == paused

        page.evaluate("pad.connected = true; onState = (state) => (window.first ??= state)")
        tap(page, A)
        page.wait_for_function("() => window.first")
        first = page.evaluate("first")
        assert first["take"] == paused["take"]
        assert first["cars"][0]["location"] == pytest.approx(paused["cars"][0]["location"], abs=150)
        assert page.evaluate("[seen.status.stage, seen.status.run]") == ["playing", []]


def test_the_keyboard_drives_and_a_new_binding_is_kept(app, visit):
    with app() as running:
        page = visit(running)
        page.get_by_text("Free play").click()
        reach(page, "playing")
        page.keyboard.down("w")
        page.keyboard.down("d")
        page.wait_for_function("() => seen.state.cars[0].location[0] < -100")
        page.keyboard.up("w")
        page.keyboard.up("d")
        tap(page, START)
        choose(page, "Controls")
        choose(page, "Jump")
        with page.expect_response("**/drive_settings"):
            tap(page, 5)
    with app() as running:
        page = visit(running, "drive")
        reach(page, "playing")
        page.wait_for_timeout(300)
        tap(page, A)
        assert car(page)["on_ground"]
        tap(page, 5)
        page.wait_for_function("() => seen.state.cars[0].location[2] > 40", polling=5)


def test_the_stored_settings_open(app, visit, root, tmp_path):
    (tmp_path / "runback").mkdir()
    shutil.copy(root / "tests/stored/driving-1.json", tmp_path / "runback/driving.json")
    with app() as running:
        page = visit(running, "drive")
        reach(page, "playing")
        expect(page.locator(".modes")).to_have_text("50%")
        expect(page.locator(".hints")).to_contain_text("Backspace")
        page.wait_for_function("() => Math.abs(seen.state.tick_time - 1000 / 60) < 0.01")


def test_another_mode_gets_a_plain_message(app, visit, demo, tmp_path):
    hoops = json.loads(next(demo.glob("scenarios/*goal*")).read_text()) | {"mode": "hoops"}
    (tmp_path / "hoops.json").write_text(json.dumps(hoops))
    with app(tmp_path / "hoops.json") as running:
        page = visit(running)
        page.get_by_label("Practise this drill").click()
        expect(page.locator("main")).to_contain_text("Only Soccar in the standard arena")


@pytest.mark.corpus
def test_the_camera_and_the_hitbox_are_the_players_own(app, visit, runback, matches):
    """The camera's settings are read from the raw stream here."""
    (dump,) = runback.json("dump", "-n", matches[6])
    sent = {
        (camera["distance"], camera["height"], camera["fov"])
        for frame in dump["network_frames"]["frames"]
        for update in frame["updated_actors"]
        if isinstance(update["attribute"], dict)
        and (camera := update["attribute"].get("CamSettings"))
    }
    (scenario,) = runback.json("scenario", matches[6], "--goal", 1, "-o", "-")
    cameras = [player["camera"] for player in scenario["players"]]
    assert {(each["distance"], each["height"], each["field_of_view"]) for each in cameras} == sent

    (info,) = runback.json("info", matches[6], "--json")
    other = next(player for player in info["players"] if player["hitbox"] not in ("octane", None))
    with app(matches[6]) as running:
        file = running.call("start")["place"].split("/")[1]
        page = visit(running, f"drive#file={file}&first=600&last=700&driver={other['id']}")
        reach(page, "held")
        scene = page.evaluate("seen.scene")
    assert scene["camera"] == cameras[other["id"]] | {"is_recorded": True}
    assert scene["drivers"][scene["seat"]]["size"][0] > 122


@pytest.mark.parametrize("rate", [60, 144, 240])
def test_motion_is_smooth_at_any_frame_rate(root, rate):
    """A ball at a steady speed, whose messages come up to 5 ms late."""
    script = f"""
      import {{ RecentStates }} from "./src/drive/states";
      const [states, tick, steps] = [new RecentStates(), 1000 / 120, {{ ours: [], newest: [] }}];
      const arrival = (count) => 70 + count * tick + ((count * 7919) % 50) / 10;
      for (let frame = 0, count = 0; frame < 3 * {rate}; ++frame) {{
        const now = 100 + (frame * 1000) / {rate};
        for (; arrival(count) <= now; ++count) {{
          const location = [2 * count * tick, 0, 0];
          const ball = {{ location, rotation: [0, 0, 0, 1], velocity: [0, 0, 0] }};
          const state = {{ time: count * tick, tick_time: tick, take: 0, ball, cars: [] }};
          states.add(state, arrival(count));
        }}
        steps.ours.push(states.at(now, false).ball.location[0]);
        steps.newest.push(states.newest.ball.location[0]);
      }}
      console.log(JSON.stringify(steps));"""
    esbuild = next(root.glob("build/release/viewer/node_modules/@esbuild/*/bin/esbuild"))
    bundle = subprocess.check_output(
        [esbuild, "--bundle"], input=script, cwd=root / "viewer", text=True
    )
    places = json.loads(subprocess.check_output(["node"], input=bundle, text=True))

    def worst_error(name):
        steps = [b - a for a, b in zip(places[name], places[name][1:], strict=False)]
        return max(abs(step * rate / 2000 - 1) for step in steps)

    assert worst_error("ours") < 0.05
    assert rate == 60 or worst_error("newest") > 0.3
