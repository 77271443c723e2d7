import { countUpTo, start, within } from "../shell/data";
import { make } from "../shell/dom";
import { playbackShortcuts } from "../shell/keys";
import { numberIn, showPage } from "../shell/page";
import { Playhead, speeds } from "../shell/playhead";
import { Timeline } from "../shell/timeline";
import { ClipChooser } from "./clip";
import { FlatView } from "./flat";
import { Hud, teamClass } from "./hud";
import { Match, type MatchData, type Moment } from "./match";
import { PerspectiveView } from "./perspective";
import { type ChangeView, cameraButtons, momentList, PlayerList } from "./sidebar";
import { cameraModes, type View, type Viewpoint } from "./view";

function timelineOf(
  data: MatchData,
  playhead: Playhead,
  follow: (moment: Moment) => void,
): Timeline {
  const order = ["goal", "mark", "save", "demolition"];
  const markers = data.moments
    .toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind))
    .map((moment) => ({
      ...moment,
      kind: `${moment.kind} ${teamClass(moment.team)}`,
      onClick: () => follow(moment),
    }));
  const timeline = new Timeline(playhead, markers, (index) => {
    const tenths = Math.round(10 * (data.times[index] ?? 0));
    const seconds = ((tenths % 600) / 10).toFixed(1).padStart(4, "0");
    return `${Math.floor(tenths / 600)}:${seconds} · frame ${data.frames[index]}`;
  });
  timeline.shade("lost", data.missing);
  if (data.danger) {
    const hint = "The team's chance of scoring within 5 s";
    for (const team of ["blue", "orange"] as const)
      timeline.curve(`${team}-danger`, hint, data.danger[team], data.danger.step);
  }
  return timeline;
}

function after<Value>(values: readonly Value[], current: Value): Value {
  return values[(values.indexOf(current) + 1) % values.length] ?? current;
}

/** A click that was not the end of a drag. */
function onTap(element: HTMLElement, action: (event: MouseEvent) => void): void {
  let down = { x: 0, y: 0 };
  element.addEventListener("pointerdown", ({ x, y }) => {
    down = { x, y };
  });
  element.addEventListener("click", (event) => {
    if (Math.hypot(event.x - down.x, event.y - down.y) < 6) action(event);
  });
}

start((data: MatchData, rows) => {
  const match = new Match(data, rows);
  const playhead = new Playhead(match);
  const viewpoint: Viewpoint = { mode: data.camera, ballCam: true, followed: data.followed };
  const change: ChangeView = (changed) => {
    Object.assign(viewpoint, changed);
    playhead.refresh();
  };
  const followScorer = ({ kind, player }: Moment) => {
    if (kind === "goal" && player !== null) change({ followed: player, mode: "follow" });
  };
  const timeline = timelineOf(data, playhead, followScorer);

  const perspective = PerspectiveView.create(data, () => playhead.refresh());
  const view: View = perspective ?? new FlatView(data);
  const hud = new Hud(data);
  const players = new PlayerList(data, change);
  const clip = new ClipChooser(match, playhead, viewpoint, timeline);
  playhead.listen(() => {
    const bodies = match.bodiesAt(playhead.position);
    const padsAway = data.pads.map(({ away }) => within(away, playhead.index));
    const car = bodies.find(({ player }) => player?.id === viewpoint.followed);
    view.draw(
      bodies,
      padsAway,
      viewpoint,
      car ?? match.lastCarOf(viewpoint.followed, playhead.position),
    );
    hud.draw(playhead.index, bodies, view, viewpoint.followed);
    players.draw(bodies, viewpoint.followed);
  });

  onTap(view.canvas, (event) => {
    const followed = hud.playerAt(event);
    if (followed !== undefined) change({ followed, mode: "follow" });
  });

  const cameras = perspective
    ? cameraButtons(playhead, viewpoint, change)
    : make(".cameras.muted", "Flat view: this browser has no WebGL");
  const ids = data.players.map(({ id }) => id);
  const stops = data.moments.map(({ at }) => at);
  showPage({
    heading: data,
    main: make(
      "main.rocket-league",
      make(
        ".view",
        view.canvas,
        ...hud.overlays,
        cameras,
        make(".not-drawn.muted", data.field.not_drawn),
      ),
      hud.inputs,
      make("aside", players.element, momentList(data, playhead, followScorer), clip.element),
    ),
    playhead,
    timeline,
    shortcuts: [
      ...playbackShortcuts(playhead, "frame", 30),
      {
        help: "The previous or next moment",
        keys: { a: () => playhead.skip(stops, -1), d: () => playhead.skip(stops, 1) },
      },
      {
        help: "The next camera",
        keys: { c: () => change({ mode: after(cameraModes, viewpoint.mode) }) },
      },
      {
        help: "Ball cam",
        keys: { b: () => change({ mode: "follow", ballCam: !viewpoint.ballCam }) },
      },
      {
        help: "The next player",
        keys: { p: () => change({ followed: after(ids, viewpoint.followed) }) },
      },
      {
        help: "Start or end a clip",
        keys: { i: () => clip.set("start"), o: () => clip.set("end") },
      },
    ],
    save: () => ({
      frame: data.frames[playhead.index] ?? 0,
      player: viewpoint.followed ?? "",
      camera: viewpoint.mode,
      ...(perspective && viewpoint.mode === "free" && { view: perspective.freeCamera }),
      ...(!viewpoint.ballCam && { ballcam: 0 }),
      ...(playhead.speed !== 1 && { speed: playhead.speed }),
      ...(clip.ends.start !== undefined && { start: data.frames[clip.ends.start] ?? 0 }),
      ...(clip.ends.end !== undefined && { end: data.frames[clip.ends.end] ?? 0 }),
    }),
    restore: (saved) => {
      const indexIn = (name: string) => {
        const frame = numberIn(saved, name);
        return frame === undefined ? undefined : Math.max(0, countUpTo(data.frames, frame) - 1);
      };
      if (perspective) perspective.freeCamera = saved.get("view") ?? "";
      viewpoint.ballCam = saved.get("ballcam") !== "0";
      playhead.speed = speeds.find((speed) => String(speed) === saved.get("speed")) ?? 1;
      viewpoint.followed = ids.find((id) => id === numberIn(saved, "player")) ?? viewpoint.followed;
      viewpoint.mode = cameraModes.find((mode) => mode === saved.get("camera")) ?? viewpoint.mode;
      clip.choose({ start: indexIn("start"), end: indexIn("end") });
      playhead.pauseAt(indexIn("frame") ?? data.focus);
      if (saved.has("play")) playhead.toggle();
    },
  });
});
