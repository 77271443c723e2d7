import type { Heading } from "./data";
import { make } from "./dom";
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

function keepInAddress(page: Page): void {
  const restore = () => page.restore(new URLSearchParams(location.hash.slice(1)));
  addEventListener("hashchange", restore);
  restore();

  // Browsers refuse to change the address on every frame.
  let isDue = false;
  page.playhead.listen(() => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      const pairs = Object.entries(page.save()).map(([name, value]) => [name, String(value)]);
      history.replaceState(null, "", `#${new URLSearchParams(pairs)}`);
    }, 350);
  });
}

export function showPage(page: Page): void {
  const { title, facts, warnings } = page.heading;
  document.title = `${title} – runback`;
  document.body.append(
    make(
      "header",
      make("span.brand", "runback"),
      make("h1", title),
      make("span.facts", facts.join(" · ")),
      bindShortcuts(page.shortcuts),
    ),
    make("ul.warnings", ...warnings.map((warning) => make("li", warning))),
    page.main,
    page.timeline.element,
  );
  keepInAddress(page);
  new ResizeObserver(() => page.playhead.refresh()).observe(page.main);
}
