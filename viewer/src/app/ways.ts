// The three ways to practise, and the player's choice among them. The program remembers it.

import { button, make, setPressed, setText } from "../shell/dom";
import { call, type Way, type Ways } from "./api";
import { action, asSentence, link, report, showDialog, warningList } from "./parts";

export const wayWords: Record<Way, { name: string; short: string; trade: string }> = {
  here: {
    name: "Drive it here",
    short: "here",
    trade:
      "No game and no mod. It keeps the other cars, your boost and your progress, but the physics are a close copy of the game's.",
  },
  training: {
    name: "The game's Custom Training",
    short: "in Custom Training",
    trade:
      "The real game, with no mod. It keeps the ball's path and your run at it, but loses the other cars, your boost and your progress here. Only shots and saves fit.",
  },
  plugin: {
    name: "The plugin",
    short: "with the plugin",
    trade:
      "The real game, with the other cars, your boost and your progress. It needs BakkesMod, and the game started without its anti-cheat.",
  },
};

export const howToGetTraining =
  "The game's folder of training packs was not found. In Rocket League, create and save any pack in Custom Training once.";

let shownLabel = "▾";

export async function askForWays(choose?: Way): Promise<Ways> {
  const ways = await call<Ways>("ways", { choose });
  const way = usableWay(ways);
  shownLabel = way ? `${wayWords[way].short} ▾` : "▾";
  for (const label of document.querySelectorAll<HTMLElement>(".way.named")) nameWay(label);
  return ways;
}

function usableWay({ chosen, lacks }: Ways): Way | undefined {
  return chosen && !lacks[chosen] ? chosen : undefined;
}

function nameWay(element: HTMLElement): void {
  setText(element, shownLabel);
  element.ariaLabel = `${shownLabel.replace("▾", "")}${element.title}`;
}

function adviceAbout(way: Way, ways: Ways): string {
  const lack = ways.lacks[way];
  if (lack) return asSentence(lack);
  const isOnlyFile = way === "training" && !ways.training_folder;
  return isOnlyFile ? `${howToGetTraining} Until then you get the pack as a file.` : "";
}

/** Gives nothing if the player closes it. */
function offer(ways: Ways): Promise<Way | undefined> {
  return new Promise((resolve) => {
    const choices = (Object.keys(wayWords) as Way[]).map((way) => {
      const { name, trade } = wayWords[way];
      const choice = action(name, name, async () => {
        // A choice that cannot be saved still holds for this once.
        await askForWays(way).catch(report);
        resolve(way);
        dialog.close();
      });
      choice.replaceChildren(make("b", name), make("span.trade", trade));
      choice.append(make("span.lack", adviceAbout(way, ways)));
      choice.removeAttribute("aria-label");
      choice.toggleAttribute("disabled", Boolean(ways.lacks[way]));
      choice.classList.add("choice");
      setPressed(choice, way === usableWay(ways));
      return choice;
    });
    const setup = link("#setup", "Set-up");
    setup.addEventListener("click", () => dialog.close());
    const dialog = showDialog(
      "How do you want to practise?",
      warningList(ways.warnings),
      ...choices,
      make("p.muted", "runback remembers your choice. The ▾ beside Practise changes it."),
      make(
        ".line",
        button("Cancel", "Cancel", () => dialog.close()),
        setup,
      ),
    );
    dialog.addEventListener("close", () => resolve(undefined));
  });
}

/** Asks the player only if they have not chosen, or if what they chose is gone. */
export async function wayToPractise(): Promise<Way | undefined> {
  const ways = await askForWays();
  return usableWay(ways) ?? offer(ways);
}

export async function changeWay(): Promise<void> {
  await offer(await askForWays());
}

/** In a row of a list there is no room to name the way. */
export function wayButton(isNamed: boolean): HTMLElement {
  const element = action("▾", "Choose how to practise", changeWay);
  element.classList.add("way");
  element.classList.toggle("named", isNamed);
  if (isNamed) nameWay(element);
  return element;
}
