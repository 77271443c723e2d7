// Each habit in practice, beside the same habit in the player's matches.

import { make, section } from "../shell/dom";
import { callUntilRead, type Indexed } from "./api";
import { type Attempts, successTile, tile } from "./attempts";
import { progressBar, setProgress } from "./parts";

interface Period {
  matches: number;
  /** Null without a match. */
  text: string | null;
}

interface Habit extends Attempts {
  title: string;
  first_day: string;
  before: Period;
  after: Period;
  text: string;
}

interface HabitProgress extends Indexed {
  player: string | null;
  habits: Habit[];
}

function periodTile(heading: string, { matches, text }: Period): HTMLElement {
  return tile(heading, text ?? "–", matches === 1 ? "1 match" : `${matches} matches`);
}

function cardOf(habit: Habit): HTMLElement {
  return make(
    "article.practised",
    make("h3", habit.title),
    make(
      ".tiles",
      successTile("Successes in practice", habit),
      periodTile(`In matches up to ${habit.first_day}`, habit.before),
      periodTile("In later matches", habit.after),
    ),
    make("p", habit.text),
  );
}

/** It fills in by itself, since reading the replays can take a while. */
export class HabitSection {
  readonly element = make("div");
  private requests = 0;

  constructor(private readonly signal: AbortSignal) {}

  refresh(): Promise<void> {
    const own = ++this.requests;
    const isWanted = () => own === this.requests && !this.signal.aborted;
    return callUntilRead<HabitProgress>("habit_progress", {}, isWanted, (answer) =>
      this.show(answer),
    );
  }

  private show({ player, habits, next, total }: HabitProgress): void {
    const bar = progressBar();
    setProgress(bar, next, total);
    const whose = player ? `The matches are those of ${player}. ` : "";
    const legend = make("p.muted", `${whose}In matches, a lower figure is better.`);
    // Figures from a part of the replays would mislead.
    const parts = next < total ? [bar] : [legend, ...habits.map(cardOf)];
    this.element.replaceChildren(
      habits.length ? section("habits", "In practice and in your matches", ...parts) : "",
    );
  }
}
