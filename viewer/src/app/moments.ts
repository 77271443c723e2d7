import { button, make, setPressed, setText } from "../shell/dom";
import { belongsToFocus } from "../shell/keys";
import { call, type Findings, type Source } from "./api";
import {
  action,
  counted,
  empty,
  field,
  LongList,
  link,
  progressBar,
  report,
  type Screen,
  setProgress,
  tell,
} from "./parts";
import { Stage } from "./stage";

interface Moment {
  source: Source;
  text: string;
  /** For a match's first. */
  heading?: string;
}

interface Found {
  next: number;
  total: number;
  matches: Findings[];
  warnings: string[];
}

const mostAtOnce = 100;

function momentsOf({ file, date, player: name, moments }: Findings): Moment[] {
  return moments.map(({ kind, frame, player, text }, index) => ({
    source: { file, kind, frame, player },
    text,
    heading: index === 0 ? `${date} · ${name}` : undefined,
  }));
}

/** The choices are in the address, so that a reload keeps them. */
class Choices {
  readonly element: HTMLElement;
  private readonly values: URLSearchParams;

  constructor(
    argument: string,
    allKinds: string[],
    private readonly onChange: () => void,
  ) {
    this.values = new URLSearchParams(argument || "kinds=mark,conceded,missed");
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

  parameters(): object {
    return Object.fromEntries(this.values);
  }

  private kinds(): string[] {
    return (this.values.get("kinds") ?? "").split(",").filter(Boolean);
  }

  private set(name: string, value: string): void {
    this.values.set(name, value);
    history.replaceState(null, "", `#moments/${this.values}`);
    this.onChange();
  }
}

export async function showMoments(
  { element, signal, argument }: Screen,
  kinds: string[],
): Promise<void> {
  let moments: Moment[] = [];
  let chosen: Moment | undefined;
  let searches = 0;

  const step = (key: string) => {
    const index = (chosen ? moments.indexOf(chosen) : -1) + (key === "ArrowUp" ? -1 : 1);
    list.reach(index + 20);
    if (moments[index]) watch(moments[index]);
  };
  const stage = new Stage(signal, step);
  const entryOf = (moment: Moment) => list.row(moment).lastElementChild as HTMLElement;
  const watch = (moment: Moment) => {
    if (chosen) setPressed(entryOf(chosen), false);
    chosen = moment;
    setPressed(entryOf(moment), true);
    entryOf(moment).scrollIntoView({ block: "nearest" });
    stage.show(moment.source, "camera=follow&play");
  };
  const list: LongList<Moment> = new LongList((moment) => {
    const entry = button(make("span.kind", moment.source.kind ?? ""), moment.text, () =>
      watch(moment),
    );
    entry.className = "row moment";
    entry.append(make("span", moment.text));
    return make("div", ...(moment.heading ? [make("h2", moment.heading)] : []), entry);
  });

  const [count, bar, nothing] = [make("span.muted"), progressBar(), make("div")];
  const search = async () => {
    const own = ++searches;
    moments = [];
    chosen = undefined;
    nothing.replaceChildren();
    const problems = make("ul.warnings");
    for (let from = 0, total = 1; from < total; ) {
      const found = await call<Found>("moments", { ...choices.parameters(), from });
      if (own !== searches || signal.aborted) return;
      ({ next: from, total } = found);
      moments.push(...found.matches.flatMap(momentsOf));
      for (const { file_name, warnings } of found.matches) {
        problems.append(...warnings.map((warning) => make("li", `${file_name}: ${warning}`)));
      }
      problems.append(...found.warnings.map((warning) => make("li", warning)));
      nothing.replaceChildren(problems);
      list.show(moments);
      setText(
        count,
        `${counted(moments.length, "moment")} in ${counted(from, "match", "matches")}`,
      );
      setText(addAll, moments.length > mostAtOnce ? `Add the first ${mostAtOnce}` : "Add all");
      setProgress(bar, from, total);
    }
    if (moments.length) return;
    nothing.append(
      empty(
        "No such moments",
        "Choose more kinds, an earlier day or another player, or ",
        link("#setup", "add a folder of replays"),
        ".",
      ),
    );
  };
  const choices = new Choices(argument, kinds, () => search().catch(report));
  const addAll = action("Add all", "Add the moments in the list to the pack", async () => {
    if (!moments.length) throw new Error("The list is empty.");
    tell("Cutting the drills…");
    await stage.packs.add(moments.slice(0, mostAtOnce).map(({ source }) => source));
  });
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
      make(".column", make(".toolbar", ...stage.buttons(), addAll), stage.element),
    ),
  );
  await search();
}
