import type { Span } from "../shell/data";
import { button, make, section, setText } from "../shell/dom";
import { type Clip, type ClipUse, isInApp, tellApp } from "../shell/embedding";
import type { Playhead } from "../shell/playhead";
import type { Timeline } from "../shell/timeline";
import type { Match } from "./match";
import type { Viewpoint } from "./view";

interface Ends {
  start?: number;
  end?: number;
}

/** Turns a start, an end and the followed player into a drill: in the app, or by a command. */
export class ClipChooser {
  readonly element: HTMLElement;
  ends: Ends = {};

  constructor(
    private readonly match: Match,
    private readonly playhead: Playhead,
    private readonly viewpoint: Viewpoint,
    private readonly timeline: Timeline,
  ) {
    const [advice, command] = [make(".muted"), make("code")];
    const copy = button("Copy", "Copy the command", () => {
      getSelection()?.selectAllChildren(command);
      navigator.clipboard?.writeText(command.textContent ?? "").catch(() => {
        setText(advice, "It is selected: press Ctrl+C.");
      });
    });
    const send = (action: ClipUse) => () => {
      const [, clip] = this.describe();
      if (clip) tellApp({ action, clip });
    };
    const uses = isInApp()
      ? [
          button("Practise", "Practise this clip", send("practise")),
          button("▾", "Choose how to practise", () =>
            tellApp({ action: "change_way", clip: this.describe()[1] }),
          ),
          button("Add to pack", "Add this clip to the pack", send("add")),
        ]
      : [copy];
    const buttons = make(
      ".buttons",
      button("Start here", "Start the clip here", () => this.set("start")),
      button("End here", "End the clip here", () => this.set("end")),
      ...uses,
    );
    const driver = Object.assign(document.createElement("select"), {
      ariaLabel: "Whom to practise as",
    });
    driver.append(
      ...match.data.players.map(({ id, name }) => new Option(`As ${name}`, String(id))),
    );
    driver.addEventListener("change", () => {
      viewpoint.followed = Number(driver.value);
      driver.blur();
      playhead.refresh();
    });
    buttons.prepend(driver);
    this.element = section("clip", "Practise a clip", buttons, advice, command);
    let told: string | undefined;
    playhead.listen(() => {
      const [words, clip] = this.describe();
      driver.value = String(viewpoint.followed);
      if (isInApp() && told !== JSON.stringify(clip)) tellApp({ clip });
      told = JSON.stringify(clip);
      const line =
        clip && !isInApp()
          ? `${match.data.command} --frames ${clip.first}-${clip.last} --player id:${clip.driver}`
          : "";
      setText(advice, line ? `${words} Add --install for the plugin.` : words);
      setText(command, line);
      for (const use of uses) use.hidden = !clip;
    });
  }

  set(which: "start" | "end"): void {
    const here = { [which]: this.playhead.index };
    const { start = 0, end = Infinity } = { ...this.ends, ...here };
    this.choose(start <= end ? { ...this.ends, ...here } : here);
  }

  choose(ends: Ends): void {
    this.ends = ends;
    const chosen = [ends.start ?? [], ends.end ?? []].flat();
    this.timeline.shade(
      "clip",
      chosen.length ? [[Math.min(...chosen), Math.max(...chosen) + 1]] : [],
    );
    this.playhead.refresh();
  }

  /** Advice, and the clip once there is one. */
  private describe(): [string, Clip?] {
    const { data } = this.match;
    // A drill has an end of its own, so a new start is enough.
    const { start, end = data.is_drill ? this.match.last : undefined } = this.ends;
    if (start === undefined) return ["Choose a player, a start and an end."];
    if (end === undefined) return ["Now choose its end."];
    const within = (at: number, [first, after]: Span) => at >= first && at < after;
    const player = data.players.find(({ id }) => id === this.viewpoint.followed);
    const isOffered = data.clips.some(
      (each) => each.player === player?.id && within(start, each.starts) && within(end, each.ends),
    );
    if (!player || !isOffered || end <= start) return [data.clip_rule];
    const seconds = (data.times[end] ?? 0) - (data.times[start] ?? 0);
    return [
      `${seconds.toFixed(1)} s as ${player.name}.`,
      { first: data.frames[start] ?? 0, last: data.frames[end] ?? 0, driver: player.id },
    ];
  }
}
