import { make, section } from "../shell/dom";
import { call, type Source } from "./api";
import { action, counted, empty, link, type Screen } from "./parts";
import { drive, practise } from "./stage";

interface Record {
  title: string;
  days: { date: string; attempts: number; successes: number }[];
  /** Of a drill that is still in the player's folder. */
  source?: Source;
}

const daysShown = 21;

function rowOf({ title, days, source }: Record, dates: string[]): HTMLElement {
  const attempts = days.reduce((sum, day) => sum + day.attempts, 0);
  const successes = days.reduce((sum, day) => sum + day.successes, 0);
  const bars = dates.map((date) => {
    const day = days.find((each) => each.date === date);
    const bar = make(day ? "span.day" : "span");
    bar.title = day ? `${date}: ${day.successes} of ${day.attempts}` : `${date}: not practised`;
    if (day)
      bar.style.setProperty("--share", `${(100 * day.successes) / Math.max(day.attempts, 1)}%`);
    return bar;
  });
  return make(
    ".row.record",
    make("span.title", title),
    make("span.days", ...bars),
    make(
      "span",
      `${Math.round((100 * successes) / Math.max(attempts, 1))}% of ${counted(attempts, "attempt")}`,
    ),
    make(
      "span.line",
      ...(source
        ? [
            action("Drive", `Drive ${title}`, () => drive(source)),
            action("Practise", `Practise ${title}`, () => practise(source)),
          ]
        : []),
    ),
  );
}

export async function showProgress({ element }: Screen): Promise<void> {
  // The drills come with the least successful first.
  const { kinds, drills } = await call<{ kinds: Record[]; drills: Record[] }>("progress");
  if (!drills.length) {
    element.append(
      empty(
        "Nothing practised yet",
        "Choose one of your ",
        link("#moments", "moments"),
        " and press Drive. Each attempt, here or in the game, is counted here.",
      ),
    );
    return;
  }
  const dates = [...new Set(kinds.flatMap(({ days }) => days.map(({ date }) => date)))]
    .sort()
    .slice(-daysShown);
  const rows = (records: Record[]) => records.map((record) => rowOf(record, dates));
  const next = drills.filter(({ source }) => source).slice(0, 3);
  const legend = make(
    "p.muted",
    `Each bar is the share of successes on one day, from ${dates[0]} to ${dates.at(-1)}.`,
  );
  element.append(
    make(
      ".scroller.narrow",
      ...(next.length ? [section("next", "Practise these next", ...rows(next))] : []),
      section("kinds", "By kind", ...rows(kinds), legend),
      section("by-drill", "By drill", ...rows(drills)),
    ),
  );
}
