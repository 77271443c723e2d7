// The page for driving. Its address names a drill as the app does, or nothing for free play.

import { call } from "../app/api";
import { asSentence, empty, link, notice, report } from "../app/parts";
import { announcePage } from "../app/presence";
import { make } from "../shell/dom";
import { Game } from "./game";
import { Picture } from "./picture";
import type { Arena } from "./protocol";
import { Settings } from "./settings";

function wantedDrill({ values }: Settings): object {
  const entries = [...new URLSearchParams(location.hash.slice(1))].map(([name, value]) => [
    name,
    name !== "file" && /^-?\d+$/.test(value) ? Number(value) : value,
  ]);
  return Object.fromEntries(entries.filter(([name]) => values.adapt || name !== "only_due"));
}

/** After a reload, the program goes on with the drive that this page had. */
async function driveId(settings: Settings): Promise<string> {
  const { drive } = await call<{ drive: string }>("drive", {
    ...wantedDrill(settings),
    resume: history.state?.drive,
  });
  history.replaceState({ drive }, "");
  return drive;
}

const exits = {
  leave: () => (document.referrer ? history.back() : location.assign("./")),
  again: () => {
    history.replaceState(null, "");
    location.reload();
  },
};

async function start(): Promise<void> {
  const settings = new Settings();
  const canvas = document.createElement("canvas");
  document.body.append(canvas, notice);
  await settings.load().catch(report);
  const [drive, arena] = await Promise.all([driveId(settings), call<Arena>("arena")]);
  const game = new Game(drive, arena, new Picture(canvas, arena), settings, exits);
  canvas.after(game.hud.element, game.menu.element);
}

announcePage(() => {}); // the drive itself tells of a lost connection
addEventListener("hashchange", exits.again);
start().catch((error: Error) => {
  const back = link("./", "Back to the app");
  back.removeAttribute("target");
  document.body.replaceChildren(
    make("main", empty("This cannot be driven", asSentence(error.message), make("p", back))),
  );
});
