import { button, download, make, setPressed } from "../shell/dom";
import { call, type Drill, type GamePack, type Pack } from "./api";
import { keepFresh, undoButton } from "./changes";
import { gamePackChooser } from "./game_packs";
import {
  action,
  counted,
  empty,
  LongList,
  link,
  primary,
  report,
  type Screen,
  tell,
} from "./parts";
import { practise, withWays } from "./practise";
import { allChanges, change, savedText } from "./saved_text";
import { Stage } from "./stage";

/** In the address, for the drills that are in no pack. */
const singles = "single";

type Refresh = () => Promise<void>;

function removal(
  label: string,
  hint: string,
  title: string,
  place: object,
  refresh: Refresh,
): HTMLElement {
  return action(label, hint, async () => {
    const { undo } = await change({ ...place, remove: true }).finally(refresh);
    tell(`Removed "${title}".`, false, undo ? undoButton(undo, title) : "");
  });
}

function drillRow(pack: Pack, drill: Drill, stage: Stage, refresh: Refresh): HTMLElement {
  const file = drill.file ?? pack.file;
  const [source, place] = [
    { file, key: drill.key },
    { file, id: drill.id },
  ];
  const move = (label: string, hint: string, by: number) =>
    button(label, hint, () =>
      change({ ...place, move: by })
        .finally(refresh)
        .catch(report),
    );
  const edits = [
    ...(drill.id ? [move("↑", "Move up", -1), move("↓", "Move down", 1)] : []),
    removal("Remove", "Remove this drill", drill.title, place, refresh),
  ];
  const once = (use: () => Promise<void>) => () => allChanges().then(use);
  return make(
    ".drill",
    make(
      ".line",
      make("span.kind", `${pack.drills.indexOf(drill) + 1}. ${drill.kind}`),
      button("Watch", "Watch this drill", () => stage.play(source)),
      withWays(
        action(
          "Practise",
          "Practise this drill",
          once(() => practise(stage.asChosen(source))),
        ),
        { isInRow: true },
      ),
      ...(pack.is_own ? edits : []),
    ),
    savedText(drill, "title", "Title", pack.is_own ? place : undefined),
    savedText(drill, "note", "Note", pack.is_own ? place : undefined),
  );
}

function goTo({ file }: { file: string }): void {
  location.hash = `#drills/${file}`;
}

function packTools(pack: Pack, refresh: Refresh): HTMLElement {
  const { file } = pack;
  if (file === singles) {
    return make(
      ".toolbar",
      make("span.muted", "What you have practised outside a pack, the newest first."),
    );
  }
  const last = pack.is_own
    ? removal("Remove pack", "Remove this pack", pack.title, { file }, refresh)
    : action("Copy to change it", "Copy this pack to your own", () => change({ file }).then(goTo));
  if (pack.error) return make(".toolbar", pack.is_own ? last : "");
  const whole = { file, whole_pack: true };
  const onceSaved = (label: string, hint: string, use: () => unknown) =>
    action(label, hint, () => allChanges().then(use));
  return make(
    ".toolbar",
    savedText(pack, "title", "The pack's title", pack.is_own ? { file } : undefined),
    withWays(
      primary(onceSaved("Practise all", "Practise this pack as a workout", () => practise(whole))),
    ),
    onceSaved("Practise what is due", "Practise only the drills that are due today", () =>
      practise({ ...whole, only_due: true }),
    ),
    onceSaved("Save to send", "Save this pack as a file", () =>
      download(`${pack.title || "pack"}.runback`, `pack/${file}`),
    ),
    last,
  );
}

async function allPacks(): Promise<Pack[]> {
  await allChanges();
  const [{ packs }, { drills }] = await Promise.all([
    call<{ packs: Pack[] }>("packs"),
    call<{ drills: Drill[] }>("singles"),
  ]);
  const rest = { file: singles, title: "Single drills", is_own: true, drills };
  return drills.length ? [...packs, rest] : packs;
}

export async function showDrills({ element, signal, argument }: Screen): Promise<void> {
  const stage = new Stage(signal);
  const [tabs, tools, rows] = [make(".toolbar.packs"), make("div"), make(".scroller")];
  const advice = [
    "Add drills in ",
    link("#moments", "Moments"),
    ", or drop a pack that you were sent, or a .Tem file of the game, on this page.",
  ];
  let shown: Pack | undefined;

  const showPack = (pack: Pack | undefined) => {
    const listed = Math.max(100, rows.querySelectorAll(".drill").length);
    const { scrollTop } = rows;
    shown = pack;
    tools.replaceChildren(pack ? packTools(pack, refresh) : "");
    if (!pack) return rows.replaceChildren(empty("No packs yet", ...advice));
    if (pack.error) return rows.replaceChildren(empty("This pack cannot be read", pack.error));
    if (!pack.drills.length) return rows.replaceChildren(empty("This pack is empty", ...advice));
    const list = new LongList<Drill>((drill) => drillRow(pack, drill, stage, refresh));
    list.show(pack.drills);
    list.reach(listed);
    rows.replaceChildren(list.element);
    rows.scrollTop = scrollTop;
  };
  const refresh = async () => {
    const [packs, { packs: ofGame }] = await Promise.all([
      allPacks(),
      call<{ packs: GamePack[] }>("training_packs"),
    ]);
    const wanted = argument || sessionStorage.getItem("pack");
    const all = [...packs, ...ofGame];
    const listed = all.find(({ file }) => file === wanted) ?? all[0];
    // Only the one on show is turned into drills.
    const pack =
      !listed || "drills" in listed ? listed : await call<Pack>("pack", { file: listed.file });
    const choices = packs.map((each) => {
      const size = each.error ? "damaged" : counted(each.drills.length, "drill");
      const choice = button(`${each.title} · ${size}`, each.title, () => goTo(each));
      setPressed(choice, each === pack);
      return choice;
    });
    tabs.replaceChildren(
      ...choices,
      ofGame.length ? gamePackChooser(ofGame, pack?.file, (file) => goTo({ file })) : "",
      action("New pack", "Start a new pack", () => change({}).then(goTo)),
      link("#undo", "Undo a change"),
    );
    // Rows that are made anew would take the field away from under someone who is typing.
    if (!pack || JSON.stringify(pack) !== JSON.stringify(shown)) showPack(pack);
    if (pack?.is_own && pack.file !== singles) sessionStorage.setItem("pack", pack.file);
  };
  stage.element.append(
    empty("Watch a drill here", "Whatever you remove or overwrite can be undone."),
  );
  element.append(tabs, tools, make(".split", make(".side", rows), stage.element));
  await keepFresh("drills", signal, refresh);
}
