import { button, make, setPressed, setText } from "../shell/dom";
import { belongsToFocus } from "../shell/keys";
import { callUntilRead, type Findings, type Indexed, type Moment, type Source } from "./api";
import { keepFresh } from "./changes";
import {
  action,
  counted,
  empty,
  field,
  LongList,
  link,
  progressBar,
  report,
  reuser,
  type Screen,
  setProgress,
  tell,
  warningList,
} from "./parts";
import { momentRow, moreLikeThis, sourceOf } from "./plays";
import { Stage } from "./stage";

interface Entry {
  source: Source;
  moment: Moment;
  /** For a match's first. */
  heading?: string;
}

interface Found extends Indexed {
  count: number;
  searched: number;
  matches: Findings[];
  warnings: string[];
}

const mostAtOnce = 100;
const mostListed = 2_000;

function momentsOf({ file, date, player: name, moments }: Findings): Entry[] {
  return moments.map((moment, index) => ({
    source: sourceOf({ ...moment, file, date }),
    moment,
    heading: index === 0 ? `${date} · ${name}` : undefined,
  }));
}

/** The choices are in the address, so that a reload keeps them, and are there at the next visit. */
class Choices {
  readonly element: HTMLElement;
  private readonly values: URLSearchParams;

  constructor(
    argument: string,
    allKinds: string[],
    private readonly onChange: () => void,
  ) {
    this.values = new URLSearchParams(
      argument || (sessionStorage.getItem("moments") ?? "kinds=mark,conceded,missed"),
    );
    const chips = allKinds.map((kind) => {
      const chip = button(kind, kind, () => {
        const others = this.kinds().filter((other) => other !== kind);
        this.set("kinds", (this.kinds().includes(kind) ? others : [...others, kind]).join());
        setPressed(chip, this.kinds().includes(kind));
      });
      setPressed(chip, this.kinds().includes(kind));
      return chip;
    });
    const input = (name: string, label: string, type: string) => {
      const element = field(label, this.values.get(name) ?? "", type);
      element.addEventListener("change", () => this.set(name, element.value.trim()));
      return element;
    };
    this.element = make(
      ".toolbar",
      make(".chips", ...chips),
      input("player", "Player (you, if empty)", "search"),
      make("label.muted", "Since ", input("since", "Since", "date")),
    );
  }

  parameters(): Record<string, string> {
    return Object.fromEntries(this.values);
  }

  private kinds(): string[] {
    return (this.values.get("kinds") ?? "").split(",").filter(Boolean);
  }

  private set(name: string, value: string): void {
    this.values.set(name, value);
    history.replaceState(null, "", `#moments/${this.values}`);
    sessionStorage.setItem("moments", String(this.values));
    this.onChange();
  }
}

export async function showMoments(
  { element, signal, argument }: Screen,
  kinds: string[],
): Promise<void> {
  let moments: Entry[] = [];
  let chosen: Entry | undefined;
  let searches = 0;

  const step = (key: string) => {
    const index = (chosen ? moments.indexOf(chosen) : -1) + (key === "ArrowUp" ? -1 : 1);
    list.reach(index + 20);
    if (moments[index]) watch(moments[index]);
  };
  const stage = new Stage(signal, step);
  const entryOf = (moment: Entry) => list.row(moment).lastElementChild as HTMLElement;
  const watch = (moment: Entry) => {
    if (chosen) setPressed(entryOf(chosen), false);
    chosen = moment;
    setPressed(entryOf(moment), true);
    entryOf(moment).scrollIntoView({ block: "nearest" });
    stage.play(moment.source);
  };
  const list: LongList<Entry> = new LongList((entry) => {
    const row = momentRow(entry.moment, () => watch(entry));
    return make("div", ...(entry.heading ? [make("h2", entry.heading)] : []), row);
  });

  const [count, bar, nothing] = [make("span.muted"), progressBar(), make("div")];
  const reuse = reuser<Entry>();
  const advice = empty(
    "No such moments",
    "Choose more kinds, an earlier day or another player, or ",
    link("#setup", "add a folder of replays"),
    ".",
  );
  const show = (found: Found) => {
    moments = found.matches.flatMap(momentsOf).map(reuse);
    list.show(moments);
    const problems = found.matches.flatMap(({ file_name, warnings }) =>
      warnings.map((warning) => `${file_name}: ${warning}`),
    );
    const isEmpty = !moments.length && found.next === found.total;
    nothing.replaceChildren(warningList([...found.warnings, ...problems]), isEmpty ? advice : "");
    const all = `${counted(found.count, "moment")} in ${counted(found.searched, "match", "matches")}`;
    setText(
      count,
      moments.length < found.count
        ? `The newest ${moments.length.toLocaleString("en")} of ${all}`
        : all,
    );
    setText(addAll, moments.length > mostAtOnce ? `Add the first ${mostAtOnce}` : "Add all");
    setProgress(bar, found.next, found.total);
  };
  const search = () => {
    const own = ++searches;
    const isWanted = () => own === searches && !signal.aborted;
    return callUntilRead("moments", { ...choices.parameters(), most: mostListed }, isWanted, show);
  };
  const choices = new Choices(argument, kinds, () => search().catch(report));
  const addAll = action("Add all", "Add the moments in the list to the pack", async () => {
    if (!moments.length) throw new Error("The list is empty.");
    tell("Cutting the drills…");
    await stage.packs.add(moments.slice(0, mostAtOnce).map(({ source }) => source));
  });
  const more = moreLikeThis(
    () => chosen?.source,
    () => choices.parameters().player ?? "",
  );
  addEventListener(
    "keydown",
    (event) => {
      if ((event.key !== "ArrowUp" && event.key !== "ArrowDown") || belongsToFocus(event)) return;
      event.preventDefault();
      step(event.key);
    },
    { signal },
  );

  stage.element.append(
    empty("Choose a moment", "Click one to watch it. The up and down keys go through them."),
  );
  element.append(
    choices.element,
    make(
      ".split",
      make(".side", make(".toolbar", count, bar), nothing, make(".scroller", list.element)),
      make(".column", make(".toolbar", ...stage.buttons(), addAll, more), stage.element),
    ),
  );
  await keepFresh("replays", signal, search);
}
