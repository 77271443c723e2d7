// Writes drills as packs of the game's Custom Training, and tells the player what came of it.

import { button, type Child, download, make } from "../shell/dom";
import { call, type Drills, driveAddress, type Practised } from "./api";
import { asSentence, counted, notice, primary, showDialog, tell, warningList } from "./parts";
import { howToGetTraining } from "./ways";

interface Heading {
  title: string;
  type: string;
  shots: number;
}

interface Written {
  already_there?: undefined;
  is_in_game: boolean;
  packs: (Heading & { file: string; file_name: string })[];
  left_out: { title: string; reason: string }[];
  warnings: string[];
}

type Answer = Written | { already_there: Heading & { tab: string } };

function packLine({ title, type, shots }: Heading, ...extras: Child[]): HTMLElement {
  const size = make("span.muted", `${type}, ${counted(shots, "shot")}`);
  return make(".line.written", make("b", title), size, ...extras);
}

function whereToLook(tab: string): HTMLElement {
  return make(
    "p",
    "In the game, open ",
    make("b", `Training, Custom Training, ${tab}`),
    ". If a pack is missing, open that menu again, or restart the game.",
  );
}

function packsAsFiles({ packs }: Written): HTMLElement[] {
  const folder = "Documents\\My Games\\Rocket League\\TAGame\\Training\\ACCOUNT\\MyTraining";
  return [
    ...packs.map((pack) =>
      packLine(
        pack,
        button("Download", `Download ${pack.title}`, () =>
          download(pack.file_name, `training/${pack.file}`),
        ),
      ),
    ),
    make("p", `${howToGetTraining} Then press Practise again.`),
    make(
      "p",
      "If the game is on another computer, download each file, keep its name, and put it there in ",
      make("code", folder),
      ".",
    ),
  ];
}

function leftOut({ left_out }: Written): HTMLElement[] {
  if (!left_out.length) return [];
  const items = left_out.map(({ title, reason }) =>
    make("li", title, make("small.muted", asSentence(reason))),
  );
  return [
    make("h4", `${counted(left_out.length, "drill")} left out`),
    make("ul.left-out", ...items),
    make("p.muted", "Driving here and the plugin keep the whole play."),
  ];
}

/** A heading, and what goes under it. */
function outcomeOf(answer: Answer): [string, ...Child[]] {
  if (answer.already_there) {
    const pack = answer.already_there;
    return ["This pack is in the game already", packLine(pack), whereToLook(pack.tab)];
  }
  const rest = [...leftOut(answer), warningList(answer.warnings)];
  if (!answer.packs.length) return ["This does not fit Custom Training", ...rest];
  if (!answer.is_in_game) return ["Ready as a file for the game", ...packsAsFiles(answer), ...rest];
  const packs = answer.packs.map((pack) => packLine(pack));
  return ["Written to the game's Custom Training", ...packs, whereToLook("Created"), ...rest];
}

export async function writeTraining(drills: Drills | Practised): Promise<void> {
  tell("Fitting the drills to the game's shots…");
  const answer = await call<Answer>("write_training", drills);
  notice.replaceChildren();
  const close = primary(button("Close", "Close", () => dialog.close()));
  const driveOnce = button("Drive it here", "Drive it here this once", () => {
    dialog.close();
    location.assign(driveAddress(drills));
  });
  const dialog = showDialog(...outcomeOf(answer), make(".line", close, driveOnce));
}
