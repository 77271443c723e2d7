import { valueAt } from "../shell/data";
import { button, make, section, setPressed, setText } from "../shell/dom";
import type { Playhead } from "../shell/playhead";
import { setFill, teamClass } from "./hud";
import type { Body, MatchData, Moment } from "./match";
import { cameraModes, type Viewpoint } from "./view";

export type ChangeView = (change: Partial<Viewpoint>) => void;

export function cameraButtons(
  playhead: Playhead,
  viewpoint: Viewpoint,
  change: ChangeView,
): HTMLElement {
  const toggle = (label: string, isOn: () => boolean, effect: () => Partial<Viewpoint>) => {
    const element = button(label, label, () => change(effect()));
    playhead.listen(() => setPressed(element, isOn()));
    return element;
  };
  return make(
    ".cameras",
    ...cameraModes.map((mode) =>
      toggle(
        mode,
        () => viewpoint.mode === mode,
        () => ({ mode }),
      ),
    ),
    toggle(
      "ball cam",
      () => viewpoint.mode === "follow" && viewpoint.ballCam,
      () => ({ mode: "follow", ballCam: viewpoint.mode !== "follow" || !viewpoint.ballCam }),
    ),
  );
}

export class PlayerList {
  readonly element: HTMLElement;
  private readonly rows;

  constructor(data: MatchData, change: ChangeView) {
    this.rows = data.players
      .toSorted((a, b) => a.team - b.team)
      .map((player) => {
        const [bar, amount] = [make("span.bar"), make("output")];
        const row = button(make("span.name", player.name), `Follow ${player.name}`, () =>
          change({ followed: player.id, mode: "follow" }),
        );
        row.classList.add("entry", teamClass(player.team));
        row.append(bar, amount);
        return { player, row, bar, amount };
      });
    this.element = section("players", "Players and boost", ...this.rows.map(({ row }) => row));
  }

  draw(bodies: Body[], followed: number | null): void {
    for (const { player, row, bar, amount } of this.rows) {
      const car = bodies.find((body) => body.player === player);
      setPressed(row, player.id === followed);
      setFill(bar, 0, car?.boost ?? 0);
      setText(amount, car ? `${car.boost ?? "?"}` : "–");
    }
  }
}

export function momentList(
  data: MatchData,
  playhead: Playhead,
  follow: (moment: Moment) => void,
): HTMLElement {
  const rows = data.moments.map((moment) => {
    const { at, lead_in, kind, team, text } = moment;
    const row = button(make(`span.pin.${kind}`), text, () => {
      playhead.seek(lead_in);
      follow(moment);
    });
    row.classList.add("entry", teamClass(team));
    row.append(make("span.name", text), make("time.muted", valueAt(data.boards, at)?.clock ?? ""));
    playhead.listen(() => setPressed(row, playhead.index >= lead_in && playhead.index <= at));
    return row;
  });
  const nothing = rows.length ? [] : [make(".muted", "No marks, goals, saves or demolitions")];
  return section("moments", "Moments", ...rows, ...nothing);
}
