import { button, make, section, setText } from "../shell/dom";
import type { Playhead } from "../shell/playhead";
import type { Timeline } from "../shell/timeline";
import type { Match } from "./match";
import type { Viewpoint } from "./view";

/** Turns a start, an end and the followed player into the command that writes that scenario. */
export class ClipChooser {
  readonly element: HTMLElement;
  private ends: { start?: number; end?: number } = {};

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
    const buttons = make(
      ".buttons",
      button("Start here", "Start the clip here", () => this.set("start")),
      button("End here", "End the clip here", () => this.set("end")),
      copy,
    );
    this.element = section("clip", "Practise a clip", buttons, advice, command);
    playhead.listen(() => {
      const [words, line] = this.describe();
      setText(advice, words);
      setText(command, line ?? "");
      copy.hidden = !line;
    });
  }

  set(which: "start" | "end"): void {
    const here = { [which]: this.playhead.index };
    const { start = 0, end = Infinity } = { ...this.ends, ...here };
    this.ends = start <= end ? { ...this.ends, ...here } : here;
    const chosen = Object.values(this.ends);
    this.timeline.shade("clip", [[Math.min(...chosen), Math.max(...chosen) + 1]]);
    this.playhead.refresh();
  }

  /** Advice, and the command once there is one. */
  private describe(): [string, string?] {
    const { start, end } = this.ends;
    const { data } = this.match;
    if (start === undefined) return ["Choose a player, a start and an end."];
    if (end === undefined) return ["Now choose its end."];
    if (end >= this.match.sceneAround(start)[1]) {
      return ["A clip cannot run into the next kickoff or missing frames. Move its start or end."];
    }
    const player = data.players.find(({ id }) => id === this.viewpoint.followed);
    const drives = data.tracks.some(
      (track) => track.player === player?.id && track.frames[0] <= end && track.frames[1] > start,
    );
    if (!player || !drives) return ["Choose a player who has a car in this clip."];
    const seconds = (data.times[end] ?? 0) - (data.times[start] ?? 0);
    return [
      `${seconds.toFixed(1)} s as ${player.name}. Add --install for the plugin.`,
      `${data.command} --frames ${data.frames[start]}-${data.frames[end]} --player id:${player.id}`,
    ];
  }
}
