import { start } from "../shell/data";
import { make } from "../shell/dom";
import { playbackShortcuts } from "../shell/keys";
import { numberIn, showPage } from "../shell/page";
import { Playhead } from "../shell/playhead";
import { Timeline } from "../shell/timeline";
import type { Recording } from "./data";
import { WorldMap } from "./map";
import { PanelMaker } from "./panels";

// A step has no fixed duration; real recordings run at this rate or faster.
const stepsPerSecond = 120;

function stepField(playhead: Playhead): HTMLElement {
  const field = Object.assign(document.createElement("input"), {
    type: "number",
    min: 0,
    max: playhead.track.last,
    className: "step",
    placeholder: "Go to",
    ariaLabel: "Go to step",
  });
  field.addEventListener("change", () => {
    if (Number.isFinite(field.valueAsNumber)) playhead.pauseAt(Math.round(field.valueAsNumber));
    field.value = "";
    field.blur();
  });
  return field;
}

function legendOf({ lost, lost_actions }: Recording): HTMLElement {
  const entry = (kind: string, text: string) => make("div", make(`span.swatch.${kind}`), text);
  return make(
    ".legend.muted",
    lost.length ? entry("lost", "State lost") : "",
    lost_actions.length ? entry("no-actions", "Actions missing") : "",
  );
}

start((recording: Recording) => {
  const last = recording.steps - 1;
  const playhead = new Playhead({
    last,
    advance: (position, seconds) => position + seconds * stepsPerSecond,
  });
  const deeds = recording.actions.filter((action) => action.name !== "walk");
  const markers = [
    ...recording.moments,
    ...deeds
      .filter(({ step }) => !recording.moments.some(({ at }) => at === step))
      .map(({ step, text }) => ({ at: step, kind: "action", text })),
  ];
  const timeline = new Timeline(playhead, markers, (step) => `Step ${step} of ${last}`);
  timeline.shade("lost", recording.lost);
  timeline.shade("no-actions", recording.lost_actions);
  timeline.element.append(stepField(playhead), legendOf(recording));

  const panels = new PanelMaker(recording, playhead);
  const map = new WorldMap(recording, playhead);
  map.element.append(panels.action(), panels.besideMap());
  const skipTo = (actions: Recording["actions"], direction: 1 | -1) => () =>
    playhead.skip(
      actions.map((action) => action.step),
      direction,
    );
  const { player } = recording.panels;
  const login = player.at[player.values.findIndex((value) => value !== null)] ?? 0;

  showPage({
    heading: recording,
    main: make("main.uoservice", panels.left(), map.element, panels.messages(), panels.right()),
    playhead,
    timeline,
    shortcuts: [
      ...playbackShortcuts(playhead, "step", 100),
      {
        help: "The previous or next action",
        keys: { a: skipTo(recording.actions, -1), d: skipTo(recording.actions, 1) },
      },
      {
        help: "The same, without the walks",
        keys: { q: skipTo(deeds, -1), e: skipTo(deeds, 1) },
      },
      { help: "Zoom", keys: { "-": () => map.zoomBy(-1), "+": () => map.zoomBy(1) } },
    ],
    save: () => ({ step: playhead.index }),
    restore: (saved) => playhead.pauseAt(numberIn(saved, "step") ?? (recording.focus || login)),
  });
});
