// What is written over the picture.

import { make, setText } from "../shell/dom";
import { InputDisplay } from "./input_display";
import type { Car, Scene, Status } from "./protocol";

const attemptsShown = 20;
const kilometresAnHour = 0.036;

export class Hud {
  private readonly title = make("h1");
  private readonly note = make(".note");
  private readonly run = make(".run");
  private readonly level = make(".level");
  private readonly choice = make(".choice");
  private readonly task = make(".task");
  private readonly headline = make(".headline");
  private readonly grade = make(".grade");
  private readonly advice = make("span");
  private readonly feedback = make(".feedback", this.grade, this.advice);
  readonly inputs = new InputDisplay();
  private readonly hints = make(".hints");
  private readonly modes = make(".modes");
  private readonly boost = make(".amount");
  private readonly gauge = make(".gauge", this.boost);
  private readonly speed = make(".speed");
  private readonly sides = make(".sides", make("span", "Your attempt"), make("span", "The match"));
  readonly element = make(
    ".hud",
    make(".about", this.title, this.note, this.run, this.level, this.choice),
    make(".middle", this.task, this.headline, this.feedback),
    this.inputs.element,
    make(".corner", this.gauge, this.speed),
    make(".foot", this.modes, this.hints),
    this.sides,
  );

  constructor() {
    this.headline.setAttribute("role", "status");
    this.feedback.setAttribute("role", "status");
    this.feedback.hidden = true;
  }

  showScene({ title, note, task }: Scene): void {
    setText(this.title, title);
    setText(this.note, note ?? "");
    setText(this.task, task ?? "");
  }

  showStatus(status: Status): void {
    const { stage, headline, success, run = [], workout = [], level, is_over } = status;
    this.showFeedback(status);
    Object.assign(this.element.dataset, { stage, success });
    // During an attempt the headline is the task, which has its own place.
    setText(this.headline, stage === "playing" ? "" : headline);
    const count = run.length ? `${run.filter(Boolean).length} of ${run.length}` : "";
    this.run.replaceChildren(
      ...run.slice(-attemptsShown).map((isWon) => make(isWon ? "i.won" : "i.lost")),
      make("span", [count, workout[0]].filter(Boolean).join(" · ")),
    );
    // After the last drill, the workout's further lines are its summary, which the menu shows.
    const choice = stage === "held" && !is_over ? workout[1] : undefined;
    setText(this.level, level ?? "");
    setText(this.choice, choice ?? "");
  }

  private showFeedback({ stage, feedback }: Status): void {
    this.feedback.hidden = !feedback || (stage !== "finished" && stage !== "held");
    if (!feedback) return;
    this.grade.className = feedback.success ? "grade won" : "grade lost";
    setText(this.grade, feedback.grade);
    setText(this.advice, `${feedback.is_of_this_drill ? "" : "Last drill: "}${feedback.advice}`);
  }

  showCar(car: Car, speed: number): void {
    setText(this.boost, String(car.boost));
    this.gauge.style.setProperty("--share", `${car.boost * 0.75}%`);
    setText(this.speed, `${Math.round(speed * kilometresAnHour)} km/h`);
    this.speed.classList.toggle("supersonic", car.supersonic);
  }

  showComparison(isComparing: boolean): void {
    this.element.classList.toggle("comparing", isComparing);
  }

  showHints(modes: string[], hints: [button: string, action: string][]): void {
    setText(this.modes, modes.join(" · "));
    this.hints.replaceChildren(...hints.map(([name, use]) => make("span", make("kbd", name), use)));
  }
}
