import { make } from "../shell/dom";
import { call, post } from "./api";
import { showDrills } from "./drills";
import { showFile, showMatch } from "./match";
import { showMatches } from "./matches";
import { showMoments } from "./moments";
import {
  action,
  asSentence,
  empty,
  link,
  notice,
  report,
  type Screen,
  tell,
  warningList,
} from "./parts";
import { drive } from "./practise";
import { announcePage } from "./presence";
import { showProgress } from "./progress";
import { showReview } from "./review";
import { showSetup } from "./setup";
import { showSimilar } from "./similar";
import { showLosses } from "./undo";
import { askForWays } from "./ways";

const tabs = Object.entries({
  review: "Review",
  matches: "Matches",
  moments: "Moments",
  drills: "Drills",
  progress: "Progress",
  setup: "Set-up",
}).map(([name, label]) => ({ name, element: link(`#${name}`, label) }));

const tabOfScreen = new Map([
  ["match", "matches"],
  ["scenario", "matches"],
  ["watch", "matches"],
  ["like", "moments"],
  ["undo", "drills"],
]);

async function open(files: File[]): Promise<void> {
  for (const file of files) {
    tell(`Opening ${file.name}…`);
    const address = `drop/${file.name.replace(/[^\w.-]/g, "_")}`;
    await post<{ place: string }>(address, file).then(({ place }) => {
      tell(`Opened ${file.name}, and kept a copy.`);
      location.hash = place;
    }, report);
  }
}

function fileButton(): HTMLElement {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.addEventListener("change", () => open([...(picker.files ?? [])]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open([...(event.dataTransfer?.files ?? [])]);
  });
  return action(
    "Open a file",
    "Open a replay, a drill, a pack or a training pack of the game",
    async () => picker.click(),
  );
}

function showScreens(kinds: string[]): void {
  const screens = new Map<string, (screen: Screen) => Promise<void>>([
    ["moments", (screen) => showMoments(screen, kinds)],
    ["like", showSimilar],
    ["matches", showMatches],
    ["match", showMatch],
    ["scenario", (screen) => showFile(screen, true)],
    ["watch", (screen) => showFile(screen, false)],
    ["drills", showDrills],
    ["undo", showLosses],
    ["progress", showProgress],
    ["setup", showSetup],
  ]);
  let current = new AbortController();
  const show = () => {
    current.abort();
    current = new AbortController();
    const [name = "", argument = ""] = location.hash.slice(1).split("/");
    const tab = tabs.find((each) => each.name === (tabOfScreen.get(name) ?? name)) ?? tabs[0];
    for (const { element } of tabs) element.ariaCurrent = element === tab?.element ? "page" : null;
    const element = make("main");
    document.querySelector("main")?.replaceWith(element);
    (screens.get(name) ?? showReview)({ element, argument, signal: current.signal }).catch(
      (error: Error) =>
        element.replaceChildren(empty("This cannot be shown", asSentence(error.message))),
    );
  };
  addEventListener("hashchange", show);
  show();
}

async function start(): Promise<void> {
  const navigation = make("nav", ...tabs.map(({ element }) => element));
  document.body.append(
    make(
      "header",
      make("span.brand", "runback"),
      navigation,
      action("Free play", "Drive around with a ball", () => drive()),
      fileButton(),
    ),
    make("main"),
    notice,
  );
  announcePage(report);
  const { kinds, place, warnings } = await call<{
    kinds: string[];
    place?: string;
    warnings: string[];
  }>("start");
  document.querySelector("header")?.after(warningList(warnings));
  if (place && !location.hash) history.replaceState(null, "", `#${place}`);
  showScreens(kinds);
  await askForWays();
}

start().catch(report);
