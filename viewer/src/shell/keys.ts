import { button, make } from "./dom";
import type { Playhead } from "./playhead";

export interface Shortcut {
  help: string;
  /** By the key's name, in lower case. */
  keys: Record<string, (event: KeyboardEvent) => void>;
}

const shownAs: Record<string, string> = { " ": "Space", arrowleft: "←", arrowright: "→" };

export function playbackShortcuts(playhead: Playhead, unit: string, leap: number): Shortcut[] {
  const step = (by: number) => (event: KeyboardEvent) =>
    playhead.pauseAt(playhead.index + by * (event.shiftKey ? leap : 1));
  return [
    { help: "Play or pause", keys: { " ": () => playhead.toggle() } },
    {
      help: `One ${unit} back or forward; ${leap} with Shift`,
      keys: { arrowleft: step(-1), arrowright: step(1) },
    },
    {
      help: "Slower or faster",
      keys: { ",": () => playhead.changeSpeed(-1), ".": () => playhead.changeSpeed(1) },
    },
    {
      help: "The start or the end",
      keys: { home: () => playhead.pauseAt(0), end: () => playhead.pauseAt(playhead.track.last) },
    },
  ];
}

/** Whether the key means something to the control that has the focus. */
export function belongsToFocus({ key, target }: KeyboardEvent): boolean {
  if (target instanceof HTMLButtonElement) return key === " " || key === "Enter";
  if (target instanceof HTMLInputElement) return target.type !== "range";
  return target instanceof HTMLSelectElement || target instanceof HTMLTextAreaElement;
}

/** Listens for the keys, and returns the button that explains them. */
export function bindShortcuts(shortcuts: Shortcut[]): HTMLElement {
  const help = document.createElement("dialog");
  const toggle = () => (help.open ? help.close() : help.showModal());
  const all = [...shortcuts, { help: "This help", keys: { "?": toggle } }];
  const rows = all.flatMap((shortcut) => [
    make("dt", ...Object.keys(shortcut.keys).map((key) => make("kbd", shownAs[key] ?? key))),
    make("dd", shortcut.help),
  ]);
  help.append(make("h2", "Keys"), make("dl", ...rows));
  help.addEventListener("click", toggle);
  document.body.append(help);

  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const action = all.find((shortcut) => Object.hasOwn(shortcut.keys, key))?.keys[key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (belongsToFocus(event) || (help.open && key !== "?")) return;
    event.preventDefault();
    action(event);
  });
  return button("Keys", "Show the keys", toggle);
}
