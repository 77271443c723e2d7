// The program stops once its pages are closed. A page that is only asleep says nothing, and counts
// as open.

import { call, Stopped } from "./api";

export function announcePage(onStopped: (error: Error) => void): void {
  let page = "";
  const sayAlive = () =>
    call("alive", { page }).catch((error) => error instanceof Stopped && onStopped(error));
  const open = () => {
    page = crypto.randomUUID();
    sayAlive();
  };
  addEventListener("pageshow", ({ persisted }) => persisted && open());
  addEventListener("pagehide", () =>
    navigator.sendBeacon("call/alive", JSON.stringify({ page, closed: true })),
  );
  setInterval(sayAlive, 10_000);
  open();
}
