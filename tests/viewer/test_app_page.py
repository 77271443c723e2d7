"""The app in Chromium, as a player uses it."""

import json
import os
import re
import shutil
import socket
import subprocess

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.release
expect.set_options(timeout=30_000)
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 800}


@pytest.fixture
def visit(browser):
    """The test fails on any error in the page's script."""
    contexts, faults = [], []

    def open_page(running, place="", size=DESKTOP):
        contexts.append(browser.new_context(viewport=size, has_touch=size is PHONE))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(f"{running.address}#{place}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def fits(page):
    return page.evaluate("document.body.scrollWidth <= innerWidth")


def test_every_empty_screen_says_what_to_do(app, visit, replay):
    with app() as running:
        page = visit(running)
        for tab, advice in [
            ("Moments", "add a folder"),
            ("Drills", "Add drills in"),
            ("Progress", "press Practise"),
            ("Set-up", "bakkesmod.com"),
            ("Matches", "drop one on this page"),
        ]:
            page.locator("nav").get_by_text(tab).click()
            expect(page.locator("main")).to_contain_text(advice)
        with page.expect_file_chooser() as chooser:
            page.get_by_text("Open a file").click()
        chooser.value.set_files(replay)
        expect(page.locator("#scoreboard")).to_contain_text("Orange Two")


@pytest.mark.corpus
@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_from_real_matches_to_a_pack_that_can_be_sent(app, visit, runback, matches, size, tmp_path):
    (tmp_path / "week").mkdir()
    for match in matches[:3]:
        shutil.copy(match, tmp_path / "week")
    with app(tmp_path / "week") as running:
        page = visit(running, "matches", size)
        expect(page.locator("a.match")).to_have_count(3)
        dates = page.locator(".match .date").all_inner_texts()
        assert dates == sorted(dates, reverse=True)
        assert fits(page)

        page.locator("nav").get_by_text("Moments").click()
        texts = page.locator("button.moment span:nth-child(2)")
        texts.first.click()
        viewer = page.frame_locator("iframe")
        expect(viewer.locator("h1")).to_have_text(texts.first.inner_text())
        page.get_by_role("button", name="Add to: Add this drill to the pack").click()
        expect(page.locator(".notice")).to_contain_text("Added 1 drill")
        page.keyboard.press("ArrowDown")
        expect(viewer.locator("h1")).to_have_text(second := texts.nth(1).inner_text())
        with page.expect_response("**/change_pack"):
            page.get_by_label("Add this drill to the pack").click()
        assert fits(page)

        page.locator("nav").get_by_text("Drills").click()
        expect(page.locator(".drill")).to_have_count(2)
        page.get_by_label("Note").last.fill("<img src=x onerror=alert(1)>")
        page.get_by_label("Move up").last.click()
        expect(page.get_by_label("Title", exact=True).first).to_have_value(second)
        page.reload()
        expect(page.get_by_label("Note").first).to_have_value("<img src=x onerror=alert(1)>")
        with page.expect_download() as download:
            page.get_by_text("Save to send").click()
        assert (
            runback.json("info", download.value.path(), "--json")[0]["drills"][0]["title"] == second
        )
        assert fits(page)


@pytest.mark.corpus
@pytest.mark.full
def test_from_the_review_to_its_workout(app, visit, matches, tmp_path):
    (tmp_path / "week").mkdir()
    for match in matches:
        shutil.copy(match, tmp_path / "week")
    with app(tmp_path / "week") as running:
        running.call("ways", choose="here")
        page = visit(running)
        page.get_by_label("Player").fill("id:0")
        page.get_by_label("Player").press("Enter")
        expect(page.locator(".coverage")).to_contain_text(re.compile(r"([5-9]|10) matches"))
        expect(page.locator("progress")).to_be_hidden()
        play = page.locator(".habit .moment").first
        play.click()
        expect(page.locator("iframe")).to_be_visible()
        text = play.inner_text()
        page.get_by_text("More like this").click()
        expect(page.get_by_text("This play", exact=True)).to_be_visible()
        assert page.locator(".moment").first.inner_text() == text
        for _ in range(2):
            page.go_back()
            page.get_by_text("Practise today's workout").click()
            page.wait_for_url(re.compile("whole_pack"), timeout=300_000)
        (pack,) = [pack for pack in running.call("packs")["packs"] if "orkout" in pack["title"]]
        assert len(pack["drills"]) == 12
        page.go_back()
        page.locator(".workout summary").click()
        expect(page.locator(".workout small")).to_have_text([re.compile("easy|medium|hard")] * 12)


def test_a_clip_of_a_match_is_handed_over(app, visit, runback, replay, tmp_path):
    (tmp_path / "bin").mkdir()
    program = shutil.copy(runback.path, tmp_path / "bin")
    (tmp_path / "bin/runback.dll").write_text("MZ")
    (tmp_path / "bakkesmod/bakkesmod").mkdir(parents=True)
    with app(replay, program=program) as running:
        running.call("install")
        page = visit(running)
        viewer = page.frame_locator("iframe")
        viewer.get_by_label("Follow Orange One").click()
        for frame, end in (("300", "Start the clip here"), ("400", "End the clip here")):
            viewer.get_by_label("Position").fill(frame)
            viewer.get_by_label(end).click()
        viewer.get_by_label("Choose how to practise").click()
        page.locator("dialog").get_by_text("The plugin", exact=True).click()
        viewer.get_by_label("Practise this clip").click()
        expect(page.locator(".notice")).to_contain_text("Handed to the plugin")
    folder = tmp_path / "runback/drills"
    scenario = json.loads((folder / (folder / "next.txt").read_text()).read_text())
    assert (scenario["frames"][0]["frame"], scenario["focus"]["player"]) == (300, 2)


def test_practise_asks_once_and_then_takes_one_click(app, visit, demo, tmp_path):
    account = tmp_path / "Documents/My Games/Rocket League/TAGame/Training/0000000000000000"
    with app(demo / "made-up-drills.runback") as running:
        page = visit(running)
        page.get_by_text("Practise all").click()
        dialog = page.locator("dialog")
        expect(dialog.get_by_role("button", name="The plugin")).to_be_disabled()
        expect(dialog).to_contain_text("install BakkesMod")
        dialog.get_by_text("The game's Custom Training", exact=True).click()
        with page.expect_download() as download:
            dialog.get_by_text("Download", exact=True).click()
        expect(dialog).to_contain_text("1 drill left out")
        sent = download.value.path().read_bytes()

    account.mkdir(parents=True)
    with app(demo / "made-up-drills.runback") as running:
        page = visit(running)
        page.get_by_text("Practise all").click()
        dialog = page.locator("dialog")
        expect(dialog).to_contain_text("Training, Custom Training, Created")
        assert (account / "MyTraining" / download.value.suggested_filename).read_bytes() == sent
        dialog.get_by_text("Close").click()

        page.get_by_label("The game's training packs").select_option(index=1)
        expect(page.get_by_label("Title", exact=True)).to_have_value("Shot 1")
        page.get_by_text("in Custom Training ▾").click()
        dialog.get_by_text("Drive it here").click()
        expect(page.get_by_text("here ▾")).to_be_visible()
        page.get_by_text("Practise all").click()
        expect(page.locator(".task")).to_have_text("Score")


@pytest.mark.full
def test_firefox_draws_the_app_and_the_viewer(app, replay, tmp_path):
    """Playwright cannot drive Debian's Firefox, so Mozilla's own client does."""
    from marionette_driver import By, Wait
    from marionette_driver.marionette import Marionette

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (tmp_path / "profile").mkdir()
    (tmp_path / "profile/user.js").write_text(f'user_pref("marionette.port", {port});')
    command = ["firefox-esr", "--headless", "--marionette", "--profile", tmp_path / "profile"]
    with (
        app(replay) as running,
        subprocess.Popen(command, env={**os.environ, "HOME": str(tmp_path)}) as firefox,
    ):
        try:
            client = Marionette("127.0.0.1", port=port)
            client.raise_for_port(timeout=60)
            client.start_session()

            def wait_for(selector, text):
                Wait(client, 30).until(
                    lambda _: any(
                        text in each.text
                        for each in client.find_elements(By.CSS_SELECTOR, selector)
                    )
                )

            client.navigate(running.address)
            wait_for("#scoreboard", "Orange Two")
            client.switch_to_frame(0)
            wait_for("#moments", "Goal 1 (1:0) by Blue One")
            client.delete_session()
        finally:
            firefox.terminate()
