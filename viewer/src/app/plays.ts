// Rows of moments, each with what it cost, and a viewer beside them.

import { make, setPressed } from "../shell/dom";
import type { Moment, Play, Source } from "./api";
import { action, empty } from "./parts";
import { Stage } from "./stage";

export function sourceOf({ file, kind, frame, player, lead_ms }: Play): Source {
  return { file, kind, frame, player, ...(lead_ms ? { lead_ms } : {}) };
}

function impactOf({ impact }: Moment): HTMLElement {
  if (impact === null) return make("span");
  const points = Math.round(Math.abs(impact) * 100);
  if (!points) return make("span.impact", "0");
  const element = make(
    impact > 0 ? "span.impact.gain" : "span.impact.cost",
    `${impact > 0 ? "+" : "−"}${points}`,
  );
  element.title = `An estimate: it moved the chance of a goal by ${points} in 100, ${impact > 0 ? "for" : "against"} your team`;
  return element;
}

/** `detail` goes under the sentence. */
export function momentRow(moment: Moment, watch: () => void, detail = ""): HTMLElement {
  const row = make(
    "button.row.moment",
    make("span.kind", moment.kind),
    make("span", moment.text, ...(detail ? [make("small.muted", detail)] : [])),
    impactOf(moment),
  );
  row.addEventListener("click", watch);
  return row;
}

/** `player` is whose replays are searched, or empty for whoever recorded them. */
export function moreLikeThis(chosen: () => Source | undefined, player: () => string): HTMLElement {
  return action(
    "More like this",
    "Find the plays of yours that began most like this one",
    async () => {
      const source = chosen();
      if (!source?.kind) throw new Error("Choose a moment first.");
      const { file, kind, frame } = source;
      location.hash = `like/${new URLSearchParams({ file, kind, frame: String(frame), player: player() })}`;
    },
  );
}

export class PlayViewer {
  readonly element: HTMLElement;
  private readonly stage: Stage;
  private chosen: { row: HTMLElement; source: Source } | undefined;

  constructor(signal: AbortSignal, player: () => string) {
    this.stage = new Stage(signal);
    this.stage.element.append(
      empty(
        "Choose a play",
        "Click one to watch it. Its number is how far it moved your chance of a goal less theirs, in percentage points.",
      ),
    );
    const more = moreLikeThis(() => this.chosen?.source, player);
    this.element = make(
      ".column",
      make(".toolbar", ...this.stage.buttons(), more),
      this.stage.element,
    );
  }

  rowOf(play: Play, detail = play.date): HTMLElement {
    const row = momentRow(
      play,
      () => {
        if (this.chosen) setPressed(this.chosen.row, false);
        this.chosen = { row, source: sourceOf(play) };
        setPressed(row, true);
        this.stage.play(this.chosen.source);
      },
      detail,
    );
    return row;
  }
}
