import { type Child, make } from "../shell/dom";
import { call, type Setup } from "./api";
import { action, field, link, primary, report, type Screen } from "./parts";

function step(isDone: boolean, heading: string, ...children: Child[]): HTMLElement {
  return make(`section.step.${isDone ? "done" : "open"}`, make("h3", heading), ...children);
}

function stepsOf(
  setup: Setup,
  update: (name: string, parameters?: object) => Promise<void>,
): HTMLElement[] {
  const { folders, chosen_folders, bakkesmod, has_plugin } = setup;
  const path = field("The whole path of a folder");
  const add = () => update("folder", { folder: path.value });
  path.addEventListener("keydown", ({ key }) => key === "Enter" && add().catch(report));
  const lines = [...new Set([...folders, ...chosen_folders])].map((folder) =>
    make(
      ".line",
      make("code", folders.includes(folder) ? folder : `${folder} (missing)`),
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
    step(
      folders.length > 0,
      folders.length ? "Your replays were found" : "No folder of replays was found",
      ...lines,
      make(
        "p.muted",
        "The game makes its folder when you save your first replay. To add another, paste its path:",
      ),
      make(".line", path, action("Add", "Add this folder", add)),
    ),
    bakkesmod
      ? step(true, "BakkesMod was found", make("code", bakkesmod))
      : step(
          false,
          "BakkesMod was not found",
          make(
            "p.muted",
            "It lets drills play in the game. Get it from ",
            link("https://bakkesmod.com", "bakkesmod.com"),
            ", and start it once with the game.",
          ),
          action("Look again", "Look again", () => update("setup")),
        ),
    step(
      has_plugin,
      has_plugin ? "The plugin is installed" : "The plugin is not installed",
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

export async function showSetup({ element }: Screen): Promise<void> {
  const steps = make(".scroller.narrow");
  const update = async (name: string, parameters?: object) => {
    steps.replaceChildren(...stepsOf(await call<Setup>(name, parameters), update));
  };
  element.append(steps);
  await update("setup");
}
