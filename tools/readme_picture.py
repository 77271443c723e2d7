"""Films the app for the README: a mistake in the made-up match, its drill, and the verdict.

Run it as `./dev picture`. A virtual gamepad drives the drill at full speed, with the controls that
"Show me" found. The page then draws that attempt frame by frame, so a slow machine films as well.
"""

import io
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from browser import chromium
from measure import ROOT, RUNBACK
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import Page

PICTURE = ROOT / "docs/mistake-to-drill.webp"
WIDTH, HEIGHT, STRIP = 800, 450, 40
LIST_WIDTH = 370  # of the moments beside the viewer
FRAME = 50  # milliseconds, as are all times here
QUALITY = 28
MOST_ATTEMPTS = 10
STEPS = ("1. See your mistake", "2. Drive it again", "3. Get the verdict")
MISTAKE, DRILL, VERDICT = STEPS

# Notes the controls of each tick that "Show me" drives. It stands still at first.
LEARN = """() => {
  window.lesson = [];
  let start;
  onState = ({ pressed, ball }) => {
    if (!pressed) return;
    start ??= String(ball.location);
    if (String(ball.location) !== start) lesson.push(pressed);
  };
}"""

# Starts an attempt, and presses the same a little early, since an input takes time to arrive.
IMITATE = """() => {
  const [jump, boost, throttle, deadZone] = [0, 1, 7, 0.2];
  const stick = (value) => Math.sign(value) * deadZone + value * (1 - deadZone);
  let tick = 2;
  pad.buttons[throttle].value = 1;
  onState = ({ cars }) => {
    if (seen.status.stage === "held") return;
    const pressed = lesson[seen.status.stage === "playing" ? tick++ : 0];
    if (!pressed || seen.status.outcome) return letGo();
    pad.axes[0] = stick(cars[seen.scene.seat].on_ground ? pressed.steer : pressed.yaw);
    pad.axes[1] = stick(pressed.pitch);
    pad.buttons[throttle].value = Math.max(0, pressed.throttle);
    pad.buttons[jump].value = Number(pressed.jump);
    pad.buttons[boost].value = Number(pressed.boost);
  };
}"""


@dataclass
class Frame:
    screenshot: bytes
    step: str
    duration: int = FRAME


@contextmanager
def demo_app() -> Iterator[str]:
    """The address of an app that has only the made-up match."""
    with tempfile.TemporaryDirectory() as scratch:
        home = {"HOME": scratch, "APPDATA": scratch}
        subprocess.run([RUNBACK, "demo"], cwd=scratch, env=home, check=True, capture_output=True)
        replay = Path(scratch) / "runback-demo/made-up-match.replay"
        command = [str(RUNBACK), "app", "--no-open", str(replay)]
        with subprocess.Popen(
            command, env=home, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as app:
            try:
                assert app.stdout is not None
                yield app.stdout.readline().strip()
            finally:
                app.kill()


def wait_until(page: Page, condition: str) -> None:
    page.wait_for_function(f"() => {condition}", polling=50)


def wait_until_ready(page: Page) -> None:
    wait_until(page, "seen.status?.headline.startsWith('Ready')")


def film_mistake(page: Page, address: str) -> Iterator[Frame]:
    """Only the right of the screen is filmed, where the viewer is."""
    page.goto(address + "#moments/kinds=conceded&player=Orange+One")
    page.locator("button.moment").click()
    page.frame_locator("iframe").locator("canvas").first.wait_for()
    viewer, column = page.frames[1], page.locator(".column")
    top = column.evaluate("(element) => Math.round(element.getBoundingClientRect().top)")
    page.set_viewport_size({"width": LIST_WIDTH + WIDTH, "height": top + HEIGHT})
    for _ in range(1_500 // 250):  # skips the lead-up, in the longest steps that the viewer takes
        viewer.evaluate("advance(250)")
    shown = b""
    while True:
        viewer.evaluate(f"advance({FRAME})")
        before, shown = shown, page.screenshot(clip=column.bounding_box())
        if shown == before:
            break
        yield Frame(shown, MISTAKE)
    yield Frame(shown, MISTAKE, 1_300)


def has_stalled(page: Page) -> bool:
    """On a busy machine the program pauses the game, which would be a jerk in the film."""
    times: list[float] = page.evaluate("tape.flatMap(({ time }) => time ?? [])")
    return any(later - earlier > FRAME for earlier, later in pairwise(times))


def win_drill(page: Page) -> None:
    """Leaves the attempt that won on the tape."""
    page.get_by_label("Practise this drill").click()
    page.get_by_text("Drive it here").click()
    page.wait_for_selector(".hud[data-stage]")
    page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
    wait_until_ready(page)
    page.evaluate(LEARN)
    page.keyboard.press("5")
    wait_until(page, "lesson.length")
    wait_until_ready(page)
    for _ in range(MOST_ATTEMPTS):
        page.evaluate("tape = []")
        page.wait_for_timeout(200)
        page.evaluate(IMITATE)
        wait_until(page, "tape.some(({ outcome }) => outcome)")
        wait_until_ready(page)
        if page.evaluate("seen.status.run.at(-1)") and not has_stalled(page):
            return
        page.evaluate("tape = undefined")
        page.wait_for_timeout(200)
    raise SystemExit(f"None of {MOST_ATTEMPTS} attempts was a smooth win. Is the machine busy?")


def film_drill(page: Page) -> Iterator[Frame]:
    """From the count of 2."""

    def advance() -> None:
        if not page.evaluate("tape.length"):
            raise SystemExit("The attempt ended without a count or a verdict.")
        page.evaluate(f"advance({FRAME})")

    while page.locator(".headline").text_content() != "2":
        advance()
    while page.locator(".hud").get_attribute("data-stage") != "finished":
        yield Frame(page.screenshot(), DRILL)
        advance()
    for _ in range(300 // FRAME):
        yield Frame(page.screenshot(), VERDICT)
        advance()
    yield Frame(page.screenshot(), VERDICT, 2_500)


def with_steps(frame: Frame) -> Image.Image:
    """Adds a strip that says which step this is."""
    image = Image.new("RGB", (WIDTH, HEIGHT + STRIP), "#0b0f15")
    image.paste(Image.open(io.BytesIO(frame.screenshot)))
    draw, font = ImageDraw.Draw(image), ImageFont.truetype("DejaVuSans-Bold.ttf", 18)
    width = WIDTH / len(STEPS)
    for index, step in enumerate(STEPS):
        left, is_now = index * width, step == frame.step
        if is_now:
            draw.rectangle((left, HEIGHT, left + width, HEIGHT + STRIP), "#5dd3a5")
        centre = (left + width / 2, HEIGHT + STRIP / 2)
        draw.text(centre, step, "#0b0f15" if is_now else "#8b97a8", font, anchor="mm")
    return image


def save(frames: list[Frame]) -> None:
    first, *rest = map(with_steps, frames)
    durations = [frame.duration for frame in frames]
    first.save(
        PICTURE,
        save_all=True,
        append_images=rest,
        duration=durations,
        quality=QUALITY,
        method=6,
        kmax=1,  # whole frames, since differences leave blocks on the grass
    )
    size = PICTURE.stat().st_size / 1e6
    print(f"Wrote {PICTURE.relative_to(ROOT)}: {sum(durations) / 1_000:.1f} s, {size:.1f} MB")


def main() -> None:
    with demo_app() as address, chromium() as browser:
        page = browser.new_page(viewport={"width": LIST_WIDTH + WIDTH, "height": 720})
        page.set_default_timeout(120_000)
        for script in ("virtual_player.mjs", "film_clock.mjs"):
            page.add_init_script(path=ROOT / "viewer" / script)
        frames = list(film_mistake(page, address))
        win_drill(page)
        frames += film_drill(page)
    save(frames)


if __name__ == "__main__":
    main()
