// Ties the player's input, the program's messages and the menu together.

import { report, tell } from "../app/parts";
import { Connection } from "./connection";
import { ControlsMenu, choiceItems } from "./controls_menu";
import { Hud } from "./hud";
import { Input, nameOf } from "./input";
import { type Item, Menu } from "./menu";
import type { Picture } from "./picture";
import type { Arena, Incoming, Scene, State, Status } from "./protocol";
import { type ActionName, actionNames, type Settings, type Source } from "./settings";
import { Sound } from "./sound";
import { Attempt, RecentStates } from "./states";
import { View } from "./view";

const menuButtons = { key: "Escape", pad: "Button9" };
/** In milliseconds, to get the fingers back on the controls in the middle of an attempt. */
const timeToGetReady = 700;

export class Game {
  readonly hud = new Hud();
  readonly menu = new Menu((source) => this.input.isDown(source));
  private readonly input: Input;
  private readonly view: View;
  private readonly connection: Connection;
  private readonly controlsMenu: ControlsMenu;
  private readonly sound = new Sound();
  private states = new RecentStates();
  private scene: Scene | undefined;
  private status: Status | undefined;
  private attempt = new Attempt();
  private lastAttempt: Attempt | undefined;
  private isRunning = false;
  private resuming: number | undefined;
  private sent = { text: "", count: 0 };

  constructor(
    drive: string,
    arena: Arena,
    private readonly picture: Picture,
    private readonly settings: Settings,
    private readonly exits: { leave: () => void; again: () => void },
  ) {
    this.view = new View(picture, this.hud, settings, arena.ticks_per_second);
    this.controlsMenu = new ControlsMenu(this.menu, settings, () => this.pause());
    this.input = Object.assign(new Input(settings, document.body), {
      onPress: (source: Source) => this.press(source),
      onChange: () => this.sendControls(),
      onPadLoss: () => this.pause("The gamepad is gone. Connect it, and press one of its buttons."),
    });
    this.connection = new Connection(drive, {
      onOpen: () => {
        this.states = new RecentStates();
        this.sent.text = "";
        this.sendOptions();
      },
      onMessage: (message) => this.take(message),
      onLoss: () => this.pause("The connection to runback was lost. Resume tries it again."),
    });
    Object.assign(settings, { onChange: () => this.sendOptions(), onFailure: report });
    addEventListener("blur", () => this.menu.isOpen || this.pause());
    document.addEventListener("visibilitychange", () => this.menu.isOpen || this.pause());
    this.connection.open();
    requestAnimationFrame((now) => this.drawFrame(now));
  }

  private drawFrame(now: number): void {
    requestAnimationFrame((next) => this.drawFrame(next));
    this.input.poll();
    const state = this.states.at(now, !this.isRunning);
    if (!state || !this.scene || !this.status) return;
    const look = this.menu.isOpen ? ([0, 0] as [number, number]) : this.input.look();
    this.view.draw(now, state, this.scene, this.status, look);
  }

  private take(message: Incoming): void {
    if (message.type === "state") this.takeState(message);
    else if (message.type === "status") this.takeStatus(message);
    else if (message.type === "notice") tell(message.text, true);
    else {
      this.scene = message;
      this.picture.setCars(message);
      this.hud.showScene(message);
      document.title = `${message.title} · runback`;
      this.showHints();
    }
  }

  private takeState(state: State): void {
    const before = this.states.newest;
    this.states.add(state, performance.now());
    if (!before && !this.menu.isOpen) this.run(this.status?.stage === "playing" && this.isDrill);
    if (before?.take !== state.take) this.attempt = new Attempt();
    const stage = this.status?.stage;
    if (this.isDrill && (stage === "playing" || stage === "finished")) {
      this.attempt.add(state);
      if (!this.attempt.isEmpty) this.lastAttempt = this.attempt;
    }
    this.sound.follow(before, state, this.scene?.seat ?? 0);
  }

  private takeStatus(status: Status): void {
    const before = this.status;
    this.status = status;
    this.hud.showStatus(status);
    if (status.stage !== before?.stage) this.showHints();
    if (status.outcome && !before?.outcome) this.sound.verdict(status.outcome, status.success);
    if (status.is_over && !before?.is_over) this.showSummary(status);
  }

  private get isDrill(): boolean {
    return this.scene?.is_drill === true;
  }

  private get isShowing(): boolean {
    return this.status?.stage === "searching" || this.status?.stage === "showing";
  }

  private sendOptions(): void {
    const {
      speed,
      mirror,
      variation,
      opponents,
      teammates,
      skill,
      dodge_dead_zone,
      adapt,
      lead_in,
    } = this.settings.values;
    const options = { speed, mirror, variation, opponents, teammates, skill, dodge_dead_zone };
    this.connection.send({ type: "options", ...options, adapt, lead_in });
    this.showHints();
  }

  private sendControls(): void {
    if (this.menu.isOpen || this.view.isComparing) return;
    const controls = this.input.controls();
    const text = JSON.stringify(controls);
    if (text === this.sent.text) return;
    this.sent = { text, count: this.sent.count + 1 };
    this.connection.send({ type: "input", number: this.sent.count, ...controls });
  }

  private press(source: Source): void {
    this.sound.allow(this.settings.values.volume);
    this.showHints();
    if (this.controlsMenu.takePress) this.controlsMenu.takePress(source);
    else if (this.menu.isOpen) this.menu.press(source);
    else if (Object.values(menuButtons).includes(source)) this.pause();
    else {
      this.act(source);
      return;
    }
    this.input.ignore(source);
  }

  private act(source: Source): void {
    const is = (name: ActionName) => Object.values(this.settings.bindings[name]).includes(source);
    const shortcuts: Partial<Record<ActionName, () => void>> = {
      ball_cam: () => this.settings.step("ball_cam", 1),
      slow: () => this.settings.step("speed", 1),
      reset: () => this.order("reset"),
      watch: () => this.order("watch"),
      show: () => this.order("show"),
      skip: () => this.order("skip"),
      compare: () => (this.view.isComparing ? this.run() : this.compare()),
    };
    for (const name of actionNames.filter(is)) shortcuts[name]?.();
    if (
      this.view.isComparing &&
      ["throttle", "jump", "boost"].some((name) => is(name as ActionName))
    ) {
      this.input.ignore(source);
      this.run();
    }
  }

  private order(type: "reset" | "watch" | "show" | "skip"): void {
    this.connection.send({ type });
    this.run();
  }

  private compare(): void {
    if (!this.lastAttempt) {
      tell("Make an attempt first.");
      return;
    }
    this.stop();
    this.menu.close();
    this.view.compare(this.lastAttempt);
    this.showHints();
  }

  private stop(): void {
    clearTimeout(this.resuming);
    this.isRunning = false;
    this.connection.send({ type: "pause" });
    this.sound.setBoost(false);
  }

  private run(needsTime = false): void {
    this.menu.close();
    this.view.compare(undefined);
    this.showHints();
    // A new connection comes back here with its first state.
    this.connection.open();
    const resume = () => {
      this.isRunning = this.connection.isOpen;
      this.connection.send({ type: "resume" });
    };
    clearTimeout(this.resuming);
    if (needsTime) this.resuming = window.setTimeout(resume, timeToGetReady);
    else resume();
  }

  private pause(reason?: string): void {
    this.stop();
    const item = (label: string, use: () => void): Item => ({ label, use });
    const resume = () => this.run(this.status?.stage === "playing" && this.isDrill);
    const forDrills = [
      item(this.isShowing ? "Stop showing" : "Show me", () => this.order("show")),
      item("Replay my attempt beside the match", () => this.compare()),
      item("Watch the recording", () => this.order("watch")),
      ...(this.scene?.is_workout ? [item("Next drill", () => this.order("skip"))] : []),
      ...choiceItems(this.settings, [
        "adapt",
        "lead_in",
        "ghost",
        "opponents",
        "teammates",
        "skill",
        "variation",
        "mirror",
      ]),
    ];
    const items = [
      item("Resume", resume),
      item("Reset", () => this.order("reset")),
      ...(this.isDrill ? forDrills : []),
      ...choiceItems(this.settings, ["speed", "volume"]),
      item("Controls", () => this.controlsMenu.show()),
      item("Leave", this.exits.leave),
    ];
    const warnings = (this.scene?.warnings ?? []).map((warning) => `Note: ${warning}.`);
    const lines = reason ? [reason] : warnings;
    this.menu.show({ title: "Paused", lines, items, onBack: resume });
  }

  private showSummary({ workout = [], feedback }: Status): void {
    const [title = "", ...lines] = workout;
    if (feedback) lines.push(`Last attempt: grade ${feedback.grade}. ${feedback.advice}`);
    this.stop();
    const items = [
      { label: "Leave", use: this.exits.leave },
      { label: "Drive it again", use: this.exits.again },
    ];
    this.menu.show({ title, lines, items, onBack: () => this.order("reset") });
  }

  private showHints(): void {
    const { device } = this.input;
    const hint = (name: ActionName, use: string): [string, string] => [
      nameOf(this.settings.bindings[name][device]),
      use,
    ];
    const { ball_cam, speed } = this.settings.values;
    const modes = [ball_cam ? "Ball cam" : "", speed < 1 ? this.settings.text("speed") : ""];
    const isBetweenAttempts = !["lead_in", "playing"].includes(this.status?.stage ?? "");
    const aids = [hint("compare", "Replay"), hint("watch", "Watch"), hint("show", "Show me")];
    const hints =
      this.view.isComparing || this.isShowing
        ? [
            hint(this.view.isComparing ? "compare" : "show", "Back to the drill"),
            hint("slow", "Slower"),
          ]
        : [
            hint("reset", "Reset"),
            hint("ball_cam", "Ball cam"),
            ...(this.isDrill && isBetweenAttempts ? aids : []),
            hint("slow", "Slower"),
          ];
    this.hud.showHints(modes.filter(Boolean), [...hints, [nameOf(menuButtons[device]), "Menu"]]);
  }
}
