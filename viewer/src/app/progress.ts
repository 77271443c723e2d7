import { make, section } from "../shell/dom";
import { call, type Source } from "./api";
import { type Attempts, inWords, shareOf, successTile, totalOf } from "./attempts";
import { keepFresh } from "./changes";
import { HabitSection } from "./habit_progress";
import {
  action,
  counted,
  empty,
  LongList,
  link,
  primary,
  report,
  type Screen,
  warningList,
} from "./parts";
import { practise, withWays } from "./practise";

interface Day extends Attempts {
  date: string;
}

interface Series {
  title: string;
  days: Day[];
  /** Of a drill that is still in the player's folder. */
  source?: Source;
  /** Of a drill: its level, and when it is due. */
  standing?: string;
  is_due?: boolean;
}

interface Progress {
  kinds: Series[];
  /** The least successful first. */
  drills: Series[];
  warnings: string[];
  damaged_files: string[];
}

const daysShown = 14;

function rowOf({ title, days, source, standing }: Series, dates: string[]): HTMLElement {
  const bars = dates.map((date) => {
    const day = days.filter((each) => each.date === date);
    const bar = make(day.length ? "span.day" : "span");
    bar.title = `${date}: ${day.length ? inWords(totalOf(day)) : "not practised"}`;
    bar.style.setProperty("--share", shareOf(totalOf(day)));
    return bar;
  });
  const uses = source
    ? [
        withWays(
          action("Practise", `Practise ${title}`, () => practise(source)),
          { isInRow: true },
        ),
      ]
    : [];
  const details = [`${inWords(totalOf(days))} succeeded`, standing].filter(Boolean).join(" · ");
  return make(
    ".row.record",
    make("b.share", shareOf(totalOf(days))),
    make("span.title", title, make("small.muted", details)),
    make("span.days", ...bars),
    make("span.line", ...uses),
  );
}

function nextSection(drills: Series[], dates: string[]): HTMLElement[] {
  const kept = drills.filter(({ source }) => source);
  if (!kept.length) return [];
  const due = kept.filter(({ is_due }) => is_due);
  const start = (label: string) => action(label, label, () => practise({ practised: true }));
  const parts = due.length
    ? [
        ...due.slice(0, 3).map((drill) => rowOf(drill, dates)),
        withWays(primary(start(`Practise what is due (${counted(due.length, "drill")})`))),
      ]
    : [make("p", "No drill is due today."), withWays(start("Practise an extra workout"))];
  return [section("next", "Practise these next", ...parts)];
}

function sectionsOf({ kinds, drills }: Progress, habits: HTMLElement): HTMLElement[] {
  if (!drills.length) {
    const advice = [
      "Choose one of your ",
      link("#moments", "moments"),
      " and press Practise. Each attempt that you drive here, or with the plugin, is counted.",
    ];
    return [empty("Nothing practised yet", ...advice)];
  }
  const all = kinds.flatMap(({ days }) => days);
  const dates = [...new Set(all.map(({ date }) => date))].sort().slice(-daysShown);
  const last = dates.at(-1);
  const before = all.filter(({ date }) => date !== last);
  const byDrill = new LongList<Series>((record) => rowOf(record, dates));
  byDrill.show(drills);
  const legend = `Each bar is the share of successes on one day of practice, from ${dates[0]} to ${last}.`;
  return [
    make(
      "section.tiles",
      successTile(`Successes on ${last}`, totalOf(all.filter(({ date }) => date === last))),
      before.length ? successTile("On the days before", totalOf(before)) : "",
    ),
    ...nextSection(drills, dates),
    habits,
    section(
      "kinds",
      "By kind",
      ...kinds.map((kind) => rowOf(kind, dates)),
      make("p.muted", legend),
    ),
    section("by-drill", "By drill", byDrill.element),
  ];
}

export async function showProgress({ element, signal }: Screen): Promise<void> {
  const content = make(".scroller.narrow");
  const habits = new HabitSection(signal);
  element.append(content);
  await keepFresh("drills", signal, async () => {
    const progress = await call<Progress>("progress");
    const setAside = progress.damaged_files.map((file) =>
      make(
        "section.muted",
        "Some attempts may be missing, since a damaged file was set aside as ",
        make("code", file),
      ),
    );
    content.replaceChildren(
      warningList(progress.warnings),
      ...sectionsOf(progress, habits.element),
      ...setAside,
    );
    if (progress.drills.length) habits.refresh().catch(report);
  });
}
