import type { Span } from "./data";
import { button, icon, make, setText } from "./dom";
import { type Playhead, speeds } from "./playhead";

interface Marker {
  at: number;
  kind: string;
  text: string;
  onClick?: () => void;
}

const pinSize = 10;

/** The bar at the bottom: play, step, speed, and the scrubber. The first markers matter most. */
export class Timeline {
  readonly element: HTMLElement;
  private readonly shades = make(".shades");

  constructor(
    private readonly playhead: Playhead,
    markers: Marker[],
    describe: (index: number) => string,
  ) {
    const [playIcon, pauseIcon] = [icon("M4 2v12l10-6z"), icon("M3 2h4v12H3zM9 2h4v12H9z")];
    const play = button(playIcon, "Play or pause", () => playhead.toggle());
    const step = (outline: string, hint: string, by: number) =>
      button(icon(outline), hint, () => playhead.pauseAt(playhead.index + by));

    const speed = document.createElement("select");
    speed.title = "Speed";
    speed.append(...speeds.map((value) => new Option(`${value}×`, String(value))));
    speed.addEventListener("change", () => {
      playhead.speed = Number(speed.value);
      speed.blur();
      playhead.refresh();
    });

    const scrubber = document.createElement("input");
    Object.assign(scrubber, { type: "range", max: playhead.track.last, ariaLabel: "Position" });
    scrubber.addEventListener("input", () => playhead.seek(scrubber.valueAsNumber));

    const pins = make(".markers");
    new ResizeObserver(() => pins.replaceChildren(...this.pins(markers, pins.clientWidth))).observe(
      pins,
    );

    const readout = make("output.readout");
    this.element = make(
      "footer",
      step("M3 3h2v10H3zM13 3v10L6 8z", "One step back", -1),
      play,
      step("M11 3h2v10h-2zM3 3v10l7-5z", "One step forward", 1),
      speed,
      make(".timeline", this.shades, scrubber, pins),
      readout,
    );
    playhead.listen(() => {
      const wanted = playhead.playing ? pauseIcon : playIcon;
      if (play.firstChild !== wanted) play.replaceChildren(wanted);
      speed.value = String(playhead.speed);
      scrubber.valueAsNumber = playhead.index;
      setText(readout, describe(playhead.index));
    });
  }

  /** Replaces the shading of this kind. */
  shade(kind: string, spans: Span[]): void {
    for (const old of this.shades.querySelectorAll(`.${kind}`)) old.remove();
    for (const [first, end] of spans) {
      const shade = make(`.${kind}`);
      shade.style.left = `${this.percent(first)}%`;
      shade.style.right = `${100 - this.percent(end - 1)}%`;
      this.shades.append(shade);
    }
  }

  /** Fills the area above the scrubber, up to a percentage at every `step` positions. */
  curve(kind: string, hint: string, percents: number[], step: number): void {
    const corners = percents.map((value, at) => `${this.percent(at * step)}% ${100 - value}%`);
    const area = make(`.curve.${kind}`);
    area.title = hint;
    area.style.clipPath = `polygon(0 100%, ${corners.join()}, 100% 100%)`;
    this.shades.before(area);
  }

  private percent(position: number): number {
    return (100 * position) / Math.max(this.playhead.track.last, 1);
  }

  /** Each takes the lowest row that has room. One that finds none is left to the list. */
  private pins(markers: Marker[], width: number): HTMLElement[] {
    const rows: number[][] = [[], [], []];
    return markers.flatMap(({ at, kind, text, onClick }) => {
      const x = (this.percent(at) * width) / 100;
      const row = rows.findIndex((taken) => taken.every((other) => Math.abs(other - x) >= pinSize));
      if (row < 0) return [];
      rows[row]?.push(x);
      const pin = button("", text, () => {
        this.playhead.pauseAt(at);
        onClick?.();
      });
      pin.className = `pin ${kind}`;
      pin.tabIndex = -1;
      pin.style.left = `${this.percent(at)}%`;
      pin.style.bottom = `${22 + row * pinSize}px`;
      return pin;
    });
  }
}
