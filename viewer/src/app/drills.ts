import { button, download, make, setPressed } from "../shell/dom";
import { call, type Pack } from "./api";
import { action, counted, empty, field, link, primary, report, type Screen, tell } from "./parts";
import { drive, practise, Stage } from "./stage";

// Changes go out one at a time, so that they arrive in their order.
let lastChange: Promise<unknown> = Promise.resolve();

function change(parameters: object): Promise<{ file: string }> {
  const sent = lastChange.then(() => call<{ file: string }>("change_pack", parameters));
  lastChange = sent.catch(() => {});
  return sent;
}

/** A text that is saved while it is typed. */
function savedField(
  pack: Pack,
  label: string,
  value: string,
  save: (text: string) => object,
): HTMLElement {
  const input = Object.assign(field(label, value), { readOnly: !pack.is_own, maxLength: 1000 });
  let timer: number | undefined;
  const flush = () => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    change({ file: pack.file, ...save(input.value) }).catch(report);
  };
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(flush, 250);
  });
  input.addEventListener("blur", flush);
  addEventListener("pagehide", flush);
  return input;
}

function drillRows(pack: Pack, stage: Stage, refresh: () => Promise<void>): HTMLElement[] {
  return pack.drills.map(({ id, kind, title, note }, index) => {
    const edit = (label: string, hint: string, how: object) =>
      action(label, hint, () => change({ file: pack.file, id, ...how }).finally(refresh));
    const edits = [
      edit("↑", "Move up", { move: -1 }),
      edit("↓", "Move down", { move: 1 }),
      edit("Remove", "Remove this drill", { remove: true }),
    ];
    const source = { file: pack.file, drill: index + 1 };
    return make(
      ".drill",
      make(
        ".line",
        make("span.kind", `${index + 1}. ${kind}`),
        button("Watch", "Watch this drill", () => stage.show(source, "camera=follow&play")),
        action("Drive", "Drive this drill", () => drive(source)),
        action("Practise", "Practise this drill", () => practise(source)),
        ...(pack.is_own ? edits : []),
      ),
      savedField(pack, "Title", title, (text) => ({ id, title: text })),
      savedField(pack, "Note", note, (text) => ({ id, note: text })),
    );
  });
}

function goTo({ file }: { file: string }): void {
  location.hash = `#drills/${file}`;
}

function packTools(pack: Pack, refresh: () => Promise<void>): HTMLElement {
  const { file } = pack;
  const whole = { file, whole_pack: true };
  const save = async () => {
    await lastChange;
    download(`${pack.title || "pack"}.runback`, `pack/${file}`);
  };
  const remove = async () => {
    await change({ file, remove: true });
    tell(`${pack.title} was moved to the folder "removed" in runback's application data.`);
    await refresh();
  };
  const rename = (title: string) => {
    pack.title = title;
    return { title };
  };
  return make(
    ".toolbar",
    savedField(pack, "The pack's title", pack.title, rename),
    primary(
      action("Drive all", "Drive this pack as a workout", () =>
        lastChange.then(() => drive(whole)),
      ),
    ),
    action("Practise all", "Hand this pack to the plugin", () =>
      lastChange.then(() => practise(whole)),
    ),
    action("Save to send", "Save this pack as a file", save),
    pack.is_own
      ? action("Remove pack", "Remove this pack", remove)
      : action("Copy to change it", "Copy this pack to your own", () =>
          change({ file }).then(goTo),
        ),
  );
}

export async function showDrills({ element, signal, argument }: Screen): Promise<void> {
  const stage = new Stage(signal);
  const [tabs, tools, rows] = [make(".toolbar"), make("div"), make(".scroller")];
  const advice = [
    "Add drills in ",
    link("#moments", "Moments"),
    ", or drop a pack that you were sent on this page.",
  ];
  const refresh = async () => {
    await lastChange;
    const { packs } = await call<{ packs: Pack[] }>("packs");
    const pack = packs.find(({ file }) => file === argument) ?? packs[0];
    const choices = packs.map((each) => {
      const choice = button(
        `${each.title} · ${counted(each.drills.length, "drill")}`,
        each.title,
        () => goTo(each),
      );
      setPressed(choice, each === pack);
      return choice;
    });
    tabs.replaceChildren(
      ...choices,
      action("New pack", "Start a new pack", () => change({}).then(goTo)),
    );
    tools.replaceChildren(...(pack && !pack.error ? [packTools(pack, refresh)] : []));
    if (!pack) rows.replaceChildren(empty("No packs yet", ...advice));
    else if (pack.error) rows.replaceChildren(empty("This pack cannot be read", pack.error));
    else if (!pack.drills.length) rows.replaceChildren(empty("This pack is empty", ...advice));
    else rows.replaceChildren(...drillRows(pack, stage, refresh));
    if (pack?.is_own) sessionStorage.setItem("pack", pack.file);
  };
  stage.element.append(empty("Watch a drill here", "Every change to a pack is saved at once."));
  element.append(tabs, tools, make(".split", make(".side", rows), stage.element));
  // Another tab may have changed it meanwhile.
  document.addEventListener("visibilitychange", () => document.hidden || refresh().catch(report), {
    signal,
  });
  await refresh();
}
