import { countUpTo, start, within } from "../shell/data";
import { make } from "../shell/dom";
import { playbackShortcuts } from "../shell/keys";
import { numberIn, showPage } from "../shell/page";
import { Playhead } from "../shell/playhead";
import { Timeline } from "../shell/timeline";
import { ClipChooser } from "./clip";
import { FlatView } from "./flat";
import { Hud, teamClass } from "./hud";
import { Match, type MatchData } from "./match";
import { PerspectiveView } from "./perspective";
import { type ChangeView, cameraButtons, momentList, PlayerList } from "./sidebar";
import { cameraModes, type View, type Viewpoint } from "./view";

function timelineOf(data: MatchData, playhead: Playhead): Timeline {
  const markers = data.moments.map(({ at, kind, team, text }) => ({
    at,
    kind: `${kind} ${teamClass(team)}`,
    text,
  }));
  const timeline = new Timeline(playhead, markers, (index) => {
    const tenths = Math.round(10 * (data.times[index] ?? 0));
    const seconds = ((tenths % 600) / 10).toFixed(1).padStart(4, "0");
    return `${Math.floor(tenths / 600)}:${seconds} · frame ${data.frames[index]}`;
  });
  timeline.shade("lost", data.missing);
  return timeline;
}

function after<Value>(values: readonly Value[], current: Value): Value {
  return values[(values.indexOf(current) + 1) % values.length] ?? current;
}

start((data: MatchData, rows) => {
  const match = new Match(data, rows);
  const playhead = new Playhead(match);
  const timeline = timelineOf(data, playhead);
  const viewpoint: Viewpoint = { mode: "overhead", ballCam: true, followed: data.followed };
  const change: ChangeView = (changed) => {
    Object.assign(viewpoint, changed);
    playhead.refresh();
  };

  const perspective = PerspectiveView.create(data, () => playhead.refresh());
  const view: View = perspective ?? new FlatView(data);
  const hud = new Hud(data);
  const players = new PlayerList(data, change);
  const clip = new ClipChooser(match, playhead, viewpoint, timeline);
  playhead.listen(() => {
    const bodies = match.bodiesAt(playhead.position);
    const padsAway = data.pads.map(({ away }) => within(away, playhead.index));
    view.draw(bodies, padsAway, viewpoint);
    hud.draw(playhead.index, bodies, view, viewpoint.followed);
    players.draw(bodies, viewpoint.followed);
  });

  const cameras = perspective
    ? cameraButtons(playhead, viewpoint, change)
    : make(".cameras.muted", "Flat view: this browser has no WebGL");
  const notes =
    data.field.height === undefined
      ? [make(".unknown-map.muted", "This map's shape is unknown, so no walls or goals are drawn")]
      : [];
  const ids = data.players.map(({ id }) => id);
  const stops = data.moments.map(({ at }) => at);
  showPage({
    heading: data,
    main: make(
      "main.rocket-league",
      make(".view", view.canvas, ...hud.overlays, cameras, ...notes),
      hud.inputs,
      make("aside", players.element, momentList(data, playhead), clip.element),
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
    }),
    restore: (saved) => {
      const frame = numberIn(saved, "frame");
      viewpoint.followed = ids.find((id) => id === numberIn(saved, "player")) ?? viewpoint.followed;
      viewpoint.mode = cameraModes.find((mode) => mode === saved.get("camera")) ?? viewpoint.mode;
      playhead.pauseAt(frame === undefined ? data.focus : countUpTo(data.frames, frame) - 1);
    },
  });
});
