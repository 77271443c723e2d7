import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.release


def flattened(items):
    return [name for item in items for name in [item["name"], *flattened(item.get("contents", []))]]


def assert_shows(page, state):
    def names(panel):
        return page.locator(f"#{panel} .row > :first-child").all_text_contents()

    def filled(texts):
        return [text for text in texts if text and not text.startswith("#")]

    player, status = state["player"], state["status"]
    assert page.inner_text(".readout").startswith(f"Step {state['step']} ")
    assert f"{player['x']}, {player['y']}" in page.inner_text("#player")
    assert f"{status['hits']} / {status['hits_max']}" in page.inner_text("#status .hits")
    assert page.inner_text("#action b") == state["action"]["text"].replace("nothing", "idle")
    assert sorted(names("skills")) == sorted(f"{s['index']}{s['name']}" for s in state["skills"])
    assert names("buffs") == [buff["name"] for buff in state["buffs"]]
    worn = state["equipped"] + ([state["mount"]] if state["mount"] else [])
    assert names("held") == ([state["held"]["name"]] if state["held"] else [])
    assert filled(names("equipped")) == filled(flattened(worn))
    for panel in ("backpack", "bank", "vendor"):
        assert filled(names(panel)) == filled(flattened(state[panel]))
    assert page.locator("#popup li").all_text_contents() == [
        f"{index}{entry['text']}" for index, entry in enumerate(state["popup"])
    ]
    assert page.locator("#messages span").all_text_contents() == [
        message["text"] + message["affix"] for message in state["messages"]
    ]
    for label in page.locator(".label.corpse").all_text_contents():
        name, *contents = label.split("\n")
        assert name in [item["name"] for item in state["items"] if item["corpse"]]
        assert contents in [[], *(flattened(corpse["contents"]) for corpse in state["corpses"])]


def state_at(runback, file, step):
    return runback.json("state", file, "--step", step, "--json")[0]


def test_every_deed_of_the_demo(view, runback, walk):
    page = view(walk)
    assert "No terrain" in page.inner_text(".note")
    actions = runback.json("export", walk, "--table", "actions", "--format", "jsonl")
    deeds = [action["step"] for action in actions if action["type"] > 1]
    assert len(deeds) >= 5
    for step in deeds:
        page.keyboard.press("e")
        assert_shows(page, state_at(runback, walk, step))

    page.keyboard.press("a")
    before = max(a["step"] for a in actions if a["type"] and a["step"] < deeds[-1])
    # A run in one direction is one action.
    while (
        actions[before]["name"] == "walk"
        and actions[before - 1] | {"step": before} == actions[before]
    ):
        before -= 1
    page.keyboard.press("ArrowLeft")
    page.wait_for_url(f"**#step={before - 1}")


def test_terrain_hover_and_zoom(view, runback, demo, walk):
    terrain = ["--uo-path", demo / "made-up-map"]
    page = view(walk, *terrain, at="step=318")
    (state,) = runback.json("state", walk, "--step", 318, *terrain, "--json")
    box = page.locator("canvas").bounding_box()

    def assert_pointing_at(right, down, east, south):
        page.mouse.move(box["x"] + box["width"] / 2 + right, box["y"] + box["height"] / 2 + down)
        x, y = state["player"]["x"] + east, state["player"]["y"] + south
        (land,) = (tile for tile in state["land"] if (tile["x"], tile["y"]) == (x, y))
        expect(page.locator("#tip")).to_contain_text(f"{x}, {y}")
        expect(page.locator("#tip")).to_contain_text(f"Land: {land['name']}")

    assert_pointing_at(5 * 22, 5 * 22, east=5, south=0)
    assert_pointing_at(-5 * 22, 5 * 22, east=0, south=5)
    page.get_by_label("Zoom in").click()
    assert_pointing_at(5 * 22, 5 * 22, east=4, south=0)
    assert page.locator(".note").is_hidden()


@pytest.mark.corpus
@pytest.mark.parametrize(
    ("date", "step", "part", "selector"),
    [
        ("8-6-11-38-05", 2328, "corpses", ".label.corpse"),
        ("7-31-22-41-25", 1100, "vendor", "#vendor .row"),
        ("7-31-22-41-25", 2100, "popup", "#popup li"),
        ("8-5-09-57-57", 1900, "bank", "#bank .row"),
    ],
)
def test_real_recordings(view, runback, corpus, date, step, part, selector):
    file = corpus / f"uoservice/kimbring2-2023-{date}.uoreplay"
    state = state_at(runback, file, step)
    page = view(file, at=f"step={step}")
    assert state[part]
    expect(page.locator(selector).first).to_be_in_viewport()
    assert_shows(page, state)
    assert page.locator(".warnings li").all_text_contents() == state["warnings"]
    expect(page.locator(".shades .lost")).to_be_visible()


@pytest.mark.corpus
def test_the_story_the_popup_and_a_typed_step(view, corpus):
    page = view(corpus / "uoservice/kimbring2-2023-8-6-11-38-05.uoreplay")
    assert page.locator("#moments button span:not(.pin)").all_inner_texts() == [
        "A Skeleton dies (inferred)",
        "Loots 39 Gold Coin from A Skeletal Corpse",
        "The state is lost, up to step 4003",
    ]
    page.get_by_label("Go to step").fill("2800")
    page.keyboard.press("Enter")
    expect(page.locator("#held .row")).to_be_in_viewport()
    page.keyboard.press("?")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Escape")
    expect(page.locator(".readout")).to_contain_text("Step 2800 ")

    page.get_by_label("Position").fill("950")
    for width in (1280, 390):
        page.set_viewport_size({"width": width, "height": 800})
        field, popup = (page.locator(name).bounding_box() for name in ("canvas", "#popup"))
        assert field["width"] > 380
        assert popup["x"] > field["x"] + field["width"] / 2 + 20
    page.get_by_label("Dismiss the popup").click()
    expect(page.locator("#popup")).to_be_hidden()


@pytest.mark.corpus
def test_a_stack_is_looted_at_the_step_that_lifts_it(view, corpus):
    page = view(corpus / "uoservice/kimbring2-2023-7-30-10-03-08.uoreplay")
    page.locator("#moments button", has_text="Loots 202 Gold Coin").click()
    expect(page.locator(".readout")).to_contain_text("Step 5665 ")
