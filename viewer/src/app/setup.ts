import { type Child, make } from "../shell/dom";
import { call, type Setup, type Ways } from "./api";
import { onUndo, undoButton } from "./changes";
import { browseForFolder } from "./folder_browser";
import {
  action,
  asSentence,
  counted,
  field,
  link,
  primary,
  report,
  type Screen,
  tell,
  warningList,
} from "./parts";
import { askForWays, howToGetTraining, wayWords } from "./ways";

function step(isDone: boolean, heading: string, ...children: Child[]): HTMLElement {
  return make(`section.step.${isDone ? "done" : "open"}`, make("h3", heading), ...children);
}

type Update = (name: string, parameters?: object) => Promise<void>;

function waysWithoutMod({ lacks, training_folder }: Ways, update: Update): HTMLElement[] {
  const lackOf = (lack: string | null) => (lack ? make("p", asSentence(lack)) : "");
  return [
    make("h2.ways-heading", "Practise without a mod"),
    step(
      !lacks.here,
      `Driving here is ${lacks.here ? "not in this build" : "ready"}`,
      make("p.muted", wayWords.here.trade),
      lackOf(lacks.here),
    ),
    step(
      Boolean(training_folder) && !lacks.training,
      `The game's Custom Training was ${training_folder ? "found" : "not found"}`,
      make("p.muted", wayWords.training.trade),
      lackOf(lacks.training),
      ...(training_folder
        ? [make("code", training_folder)]
        : [
            make("p", howToGetTraining),
            action("Look again", "Look again for the game's folder", () => update("setup")),
          ]),
    ),
  ];
}

function stepsOf(setup: Setup, ways: Ways, update: Update): HTMLElement[] {
  const { folders, replay_counts, chosen_folders, bakkesmod, has_earlier_plugin } = setup;
  const has_plugin = setup.has_plugin && !has_earlier_plugin;
  const replays = replay_counts.reduce((sum, count) => sum + count, 0);
  const sizeOf = (folder: string) => {
    const count = replay_counts[folders.indexOf(folder)];
    return count === undefined ? "not there" : counted(count, "replay");
  };
  const path = field("The whole path of a folder");
  const add = () => update("folder", { folder: path.value });
  path.addEventListener("keydown", ({ key }) => key === "Enter" && add().catch(report));
  const lines = [...new Set([...folders, ...chosen_folders])].map((folder) =>
    make(
      ".line",
      make("code", folder),
      make("span.muted", sizeOf(folder)),
      chosen_folders.includes(folder)
        ? action("Forget", `Forget ${folder}`, () => update("folder", { folder, remove: true }))
        : "",
    ),
  );
  const install = action(
    has_plugin ? "Install again" : "Install the plugin",
    "Install the plugin",
    () => update("install"),
  );
  const afterInstall =
    "Start the game with its anti-cheat off, and open freeplay. What you hand over with Practise starts by itself. The plugin never acts online.";
  return [
    warningList(setup.warnings),
    step(
      replays > 0,
      replays ? "Your replays were found" : "No replays were found",
      ...lines,
      make(
        "p.muted",
        replays
          ? "You can add another folder:"
          : "The game makes its folder when you save your first replay. You can add another:",
      ),
      make(
        ".line",
        action("Browse", "Browse for a folder", () =>
          browseForFolder((folder) => update("folder", { folder })),
        ),
        path,
        action("Add", "Add the folder of this path", add),
      ),
    ),
    ...waysWithoutMod(ways, update),
    make("h2.ways-heading", "Practise with the plugin, if you want it"),
    bakkesmod
      ? step(true, "BakkesMod was found", make("code", bakkesmod))
      : step(
          false,
          "BakkesMod was not found",
          make(
            "p.muted",
            "Only the plugin needs it. Get it from ",
            link("https://bakkesmod.com", "bakkesmod.com"),
            ", and start it once with the game.",
          ),
          action("Look again", "Look again", () => update("setup")),
        ),
    step(
      has_plugin,
      `The plugin is ${has_earlier_plugin ? "from an earlier version" : has_plugin ? "installed" : "not installed"}`,
      make("p.muted", wayWords.plugin.trade),
      make(
        "p.muted",
        has_plugin ? afterInstall : `${bakkesmod ? "Close the game" : "Install BakkesMod"} first.`,
      ),
      bakkesmod ? (has_plugin ? install : primary(install)) : "",
    ),
    make(
      "section",
      make("p.muted", "Your drills and progress are in ", make("code", setup.drill_folder)),
    ),
  ];
}

export async function showSetup({ element, signal }: Screen): Promise<void> {
  const steps = make(".scroller.narrow");
  const update = async (name: string, parameters?: object) => {
    const setup = await call<Setup>(name, parameters);
    steps.replaceChildren(...stepsOf(setup, await askForWays(), update));
    if (setup.undo) tell("The folder is forgotten.", false, undoButton(setup.undo, "the folder"));
  };
  element.append(steps);
  onUndo(signal, () => update("setup"));
  await update("setup");
}
