import type { Heading } from "./data";
import { button, download, make } from "./dom";
import { isInApp, tellApp } from "./embedding";
import { bindShortcuts, type Shortcut } from "./keys";
import type { Playhead } from "./playhead";
import type { Timeline } from "./timeline";

export interface Page {
  heading: Heading;
  main: HTMLElement;
  playhead: Playhead;
  timeline: Timeline;
  shortcuts: Shortcut[];
  /** What the address keeps, and how it is put back. */
  save(): Record<string, string | number>;
  restore(saved: URLSearchParams): void;
}

export function numberIn(saved: URLSearchParams, name: string): number | undefined {
  const number = Number.parseInt(saved.get(name) ?? "", 10);
  return Number.isFinite(number) ? number : undefined;
}

// Before the script has added anything, so that it can be saved again as it came.
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

function placeOf(page: Page): string {
  const pairs = Object.entries(page.save()).map(([name, value]) => [name, String(value)]);
  return String(new URLSearchParams(pairs));
}

function keepInAddress(page: Page): void {
  const restore = () =>
    page.restore(new URLSearchParams(location.hash.slice(1) || pristine.dataset.place));
  addEventListener("hashchange", restore);
  restore();

  // Browsers refuse to change the address on every frame.
  let isDue = false;
  page.playhead.listen(() => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      history.replaceState(null, "", `#${placeOf(page)}`);
    }, 350);
  });
}

function saveCopy(page: Page): void {
  const copy = pristine.cloneNode(true) as HTMLElement;
  copy.dataset.place = placeOf(page);
  const file = new Blob(["<!doctype html>\n", copy.outerHTML], { type: "text/html" });
  download(`${page.heading.title}.html`, URL.createObjectURL(file));
}

export function showPage(page: Page): void {
  const { title, facts, warnings } = page.heading;
  document.title = `${title} – runback`;
  document.body.append(
    make(
      "header",
      make("span.brand", isInApp() ? "" : "runback"),
      make("h1", title),
      make("span.facts", facts.join(" · ")),
      button("Save page", "Save this page, at this moment, to send it", () => saveCopy(page)),
      bindShortcuts(page.shortcuts),
    ),
    make("ul.warnings", ...warnings.map((warning) => make("li", warning))),
    page.main,
    page.timeline.element,
  );
  keepInAddress(page);
  new ResizeObserver(() => page.playhead.refresh()).observe(page.main);
  if (!isInApp()) return;
  addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    tellApp({ key: event.key });
  });
}
