// Keeps a screen up to date with the files, which the game or another tab may change at any time.

import { call } from "./api";
import { action, report, tell } from "./parts";

const changes = new EventTarget();

/** Shows the screen now, and again whenever its files have changed. */
export async function keepFresh(
  of: "replays" | "drills",
  signal: AbortSignal,
  show: () => Promise<void>,
): Promise<void> {
  const versionNow = async () => (await call<{ version: string }>("version", { of })).version;
  let [shown] = await Promise.all([versionNow(), show()]);
  let isLooking = false;
  const look = async () => {
    if (document.hidden || isLooking) return;
    isLooking = true;
    try {
      const version = await versionNow();
      if (version !== shown && !signal.aborted) await show();
      shown = version;
    } finally {
      isLooking = false;
    }
  };
  // A failure here is told by the next thing that the player does.
  const lookQuietly = () => look().catch(() => {});
  if (signal.aborted) return;
  const timer = setInterval(lookQuietly, 2_000);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", lookQuietly, { signal });
  onUndo(signal, show);
}

export function onUndo(signal: AbortSignal, show: () => Promise<void>): void {
  changes.addEventListener("undo", () => show().catch(report), { signal });
}

export function undoButton(id: string, what: string): HTMLElement {
  return action("Undo", `Undo: ${what}`, async () => {
    const { label } = await call<{ label: string }>("undo", { id });
    tell(`Undone: ${label}`);
    changes.dispatchEvent(new Event("undo"));
  });
}
