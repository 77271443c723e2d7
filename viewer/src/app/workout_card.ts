// Today's workout on the review, while the program proves its drills and afterwards.

import { make, setText } from "../shell/dom";
import { call, type Pack, type Play } from "./api";
import { action, counted, primary, report, tell } from "./parts";
import { type PlayViewer, sourceOf } from "./plays";
import { practise, withWays } from "./practise";
import { wayToPractise } from "./ways";

export interface Workout {
  title: string;
  moments: Play[];
  /** How many of the drills may still be replaced. */
  unchecked: number;
}

/** The same review gives the same pack, so that its progress adds up. */
async function practiseWorkout({ title, moments }: Workout): Promise<void> {
  tell("Cutting the drills…");
  const { packs } = await call<{ packs: Pack[] }>("packs");
  const known = packs.find((pack) => pack.is_own && !pack.error && pack.title === title);
  const pack = known ? { file: known.file } : { title };
  const { file } = await call<{ file: string }>("change_pack", {
    ...pack,
    add: moments.map(sourceOf),
  });
  await practise({ file, whole_pack: true, only_due: true, todays_workout: true });
}

export class WorkoutCard {
  private readonly state = make("p.muted.checking");
  private readonly summary = make("summary");
  private readonly rows = make("div");
  readonly element = make(
    "article.workout",
    withWays(
      primary(
        action("Practise today's workout", "Keep it as a pack, and practise it", async () => {
          // Any question comes before the wait for the drills.
          if (await wayToPractise()) await this.start();
        }),
      ),
    ),
    this.state,
    make("details", this.summary, this.rows),
  );
  private workout: Workout = { title: "", moments: [], unchecked: 0 };
  private startsWhenChecked = false;

  constructor(private readonly viewer: PlayViewer) {}

  show(workout: Workout): void {
    const { moments, unchecked } = workout;
    const isSame = JSON.stringify(moments) === JSON.stringify(this.workout.moments);
    this.workout = workout;
    this.element.hidden = !moments.length;
    setText(this.summary, `${counted(moments.length, "drill")} from your own matches`);
    if (!isSame) this.rows.replaceChildren(...moments.map((play) => this.rowOf(play)));
    if (this.startsWhenChecked && !unchecked) this.start().catch(report);
    else this.showState();
  }

  private rowOf(play: Play): HTMLElement {
    return this.viewer.rowOf(play, `${play.difficulty ?? "unchecked"} · ${play.date}`);
  }

  private showState(): void {
    const { moments, unchecked } = this.workout;
    const done = `${moments.length - unchecked} of ${moments.length}`;
    const then = this.startsWhenChecked ? " The workout starts when that is done." : "";
    setText(this.state, unchecked ? `Checking that each drill can be won: ${done}.${then}` : "");
    this.state.hidden = !unchecked;
  }

  private async start(): Promise<void> {
    this.startsWhenChecked = this.workout.unchecked > 0;
    this.showState();
    if (!this.startsWhenChecked && this.workout.moments.length) await practiseWorkout(this.workout);
  }
}
