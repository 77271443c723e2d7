"""The physics against the clock, and the page for driving."""

import json
import statistics
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from browser import chromium
from measure import ROOT, RUNBACK, Row

DOUBLES = "subtr__recent-ranked-doubles-2026-03-10.replay"

# Times each frame's script, and from each push of the stick to the end of the first frame that
# shows a tick which has taken it into account.
MEASURE = """async () => {
  const [scripts, delays, frames] = [[], [], []];
  const canvas = document.querySelector("canvas");
  let waiting;
  // Without a graphics card, filling the triangles would take both cores from what is measured.
  for (const name of ["drawArrays", "drawElements"])
    WebGL2RenderingContext.prototype[name] = () => {};
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => request((now) => {
    const start = performance.now();
    draw(now);
    scripts.push(performance.now() - start);
    frames.push(now);
    if (waiting && canvas.dataset.input !== waiting.before) {
      delays.push(performance.now() - waiting.since);
      waiting = undefined;
    }
  });
  for (let push = 0; push < 150; ++push) {
    await new Promise((done) => setTimeout(done, 70 + 17 * Math.random()));
    pad.axes[0] = push % 2 ? 1 : 0;
    waiting = { before: canvas.dataset.input, since: performance.now() };
  }
  return { scripts, delays, gaps: frames.slice(1).map((now, index) => now - frames[index]) };
}"""


def rehearsal(pack: Path, driver: str, others: str) -> Row:
    command = [str(RUNBACK), "rehearse", str(pack), "--json", "--jobs", "1", "--driver", driver]
    command += ["--opponents", others, "--teammates", others]
    speeds = []
    for _ in range(5):
        start = time.perf_counter()
        lines = subprocess.check_output(command).splitlines()
        elapsed = time.perf_counter() - start
        speeds.append(sum(json.loads(line)["seconds"] for line in lines) / elapsed)
    task = f"`rehearse` with four cars: the driver `{driver}`, and the others `{others}`"
    return Row(task, f"{statistics.median(speeds):.0f} times as fast as real time")


def solving(pack: Path) -> Row:
    command = [str(RUNBACK), "rehearse", str(pack), "--json", "--jobs", "1", "--driver", "best"]
    start = time.perf_counter()
    drills = len(subprocess.check_output(command).splitlines())
    seconds = (time.perf_counter() - start) / drills
    return Row(f"Search for a win, the mean of {drills} drills with four cars", f"{seconds:.2f} s")


def spread(times: list[float]) -> str:
    return f"{statistics.median(times):.1f} ms, and {statistics.quantiles(times, n=20)[-1]:.1f} ms"


def page(pack: Path, scratch: Path) -> Iterator[Row]:
    home = {"HOME": str(scratch), "APPDATA": str(scratch)}
    command = [str(RUNBACK), "app", "--no-open", str(pack)]
    with (
        chromium() as browser,
        subprocess.Popen(
            command, env=home, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as app,
    ):
        try:
            assert app.stdout is not None
            tab = browser.new_page(viewport={"width": 640, "height": 480})
            tab.add_init_script(path=ROOT / "viewer/virtual_player.mjs")
            tab.goto(app.stdout.readline().decode().strip())
            tab.get_by_label("Practise this drill").first.click()
            tab.get_by_text("Drive it here").click()
            tab.wait_for_selector(".hud[data-stage]")
            tab.set_viewport_size({"width": 64, "height": 36})
            times = tab.evaluate(MEASURE)
        finally:
            app.kill()
    yield Row("Driving: a frame's script, median and 95th percentile", spread(times["scripts"]))
    yield Row("Driving: from an input to its frame, likewise", spread(times["delays"]))
    yield Row("Driving: between two frames in that run, likewise", spread(times["gaps"]))


def run(corpus: Path, scratch: Path) -> Iterator[Row]:
    pack = scratch / "doubles.runback"
    command = [str(RUNBACK), "scenario", str(corpus / DOUBLES), "--kind", "all", "-o", str(pack)]
    subprocess.run(command, check=True, capture_output=True)
    yield rehearsal(pack, "recorded", "recorded")
    yield rehearsal(pack, "bot", "reacting")
    yield solving(pack)
    yield from page(pack, scratch)
