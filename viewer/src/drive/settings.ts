// What the player has chosen. The program keeps it, in driving.json.

import { call } from "../app/api";

/** A key's code, "Mouse0", "Button7", "Axis1-", or "" for nothing. */
export type Source = string;

interface Action {
  label: string;
  key: Source;
  pad: Source;
}

const action = (label: string, key: Source, pad: Source): Action => ({ label, key, pad });

/** With the game's own bindings, as far as it has these actions. */
export const actions = {
  throttle: action("Drive forwards", "KeyW", "Button7"),
  reverse: action("Drive backwards", "KeyS", "Button6"),
  left: action("Steer left", "KeyA", "Axis0-"),
  right: action("Steer right", "KeyD", "Axis0+"),
  pitch_up: action("Nose up", "KeyS", "Axis1+"),
  pitch_down: action("Nose down", "KeyW", "Axis1-"),
  jump: action("Jump", "Mouse2", "Button0"),
  boost: action("Boost", "Mouse0", "Button1"),
  powerslide: action("Powerslide", "ShiftLeft", "Button2"),
  air_roll: action("Air roll", "ShiftLeft", "Button2"),
  roll_left: action("Air roll left", "KeyQ", ""),
  roll_right: action("Air roll right", "KeyE", ""),
  ball_cam: action("Ball cam", "Space", "Button3"),
  look_left: action("Look left", "ArrowLeft", "Axis2-"),
  look_right: action("Look right", "ArrowRight", "Axis2+"),
  look_up: action("Look up", "ArrowUp", "Axis3-"),
  look_down: action("Look down", "ArrowDown", "Axis3+"),
  reset: action("Reset", "KeyR", "Button8"),
  compare: action("Replay my attempt", "Digit1", "Button12"),
  watch: action("Watch the recording", "Digit2", "Button14"),
  slow: action("Slow motion", "Digit3", "Button13"),
  skip: action("Next drill", "Digit4", "Button15"),
  show: action("Show me", "Digit5", "Button11"),
};
export type ActionName = keyof typeof actions;
export const actionNames = Object.keys(actions) as ActionName[];

interface Choice<Value> {
  label: string;
  usual: Value;
  values: Value[];
  show(value: Value): string;
}

function among<Value>(
  label: string,
  usual: Value,
  values: Value[],
  show: (value: Value) => string,
): Choice<Value> {
  return { label, usual, values, show };
}

function steps(least: number, most: number, step: number): number[] {
  const count = Math.round((most - least) / step) + 1;
  return Array.from({ length: count }, (_, index) => Number((least + index * step).toFixed(2)));
}

const percent = (share: number) => `${Math.round(100 * share)}%`;
const fixed = (value: number) => value.toFixed(2);
const toggle = (label: string, usual: boolean) =>
  among<boolean>(label, usual, [false, true], (isOn) => (isOn ? "on" : "off"));
const others = (label: string) =>
  among<string>(label, "reacting", ["reacting", "recorded", "none"], String);

export const choices = {
  speed: among<number>("Speed", 1, [1, 0.75, 0.5, 0.25], percent),
  ghost: toggle("Ghost of the recorded car", true),
  lead_in: toggle("Lead-in", true),
  opponents: others("Opponents"),
  teammates: others("Teammates"),
  skill: among<string>("Their skill", "pro", ["rookie", "pro", "all-star"], String),
  variation: among<number>("Variation", 0, [0, 0.5, 1], percent),
  adapt: toggle("Adapt workouts", true),
  mirror: toggle("Mirror", false),
  volume: among<number>("Sound", 0.6, steps(0, 1, 0.2), percent),
  ball_cam: toggle("Ball cam", true),
  dead_zone: among<number>("Dead zone", 0.2, steps(0, 0.75, 0.01), fixed),
  dodge_dead_zone: among<number>("Dodge dead zone", 0.5, steps(0.1, 1, 0.05), fixed),
  steering_sensitivity: among<number>("Steering sensitivity", 1, steps(1, 10, 0.05), fixed),
  aerial_sensitivity: among<number>("Aerial sensitivity", 1, steps(1, 10, 0.05), fixed),
};
export type ChoiceName = keyof typeof choices;
type Values = { [Name in ChoiceName]: (typeof choices)[Name]["usual"] };
type Bindings = Record<ActionName, { key: Source; pad: Source }>;

export class Settings {
  values = {} as Values;
  bindings = {} as Bindings;
  onChange = () => {};
  onFailure: (error: unknown) => void = () => {};
  private lastSave: Promise<unknown> = Promise.resolve();

  constructor() {
    this.take({});
  }

  async load(): Promise<void> {
    const { settings } = await call<{ settings?: object }>("drive_settings");
    this.take(settings ?? {});
  }

  text(name: ChoiceName): string {
    return (choices[name] as Choice<unknown>).show(this.values[name]);
  }

  /** To the next value or the one before, going round at the ends. */
  step(name: ChoiceName, by: number): void {
    const { values } = choices[name] as Choice<unknown>;
    const index = values.indexOf(this.values[name]) + by;
    Object.assign(this.values, { [name]: values.at(index % values.length) });
    this.save();
  }

  bind(name: ActionName, device: "key" | "pad", source: Source): void {
    this.bindings[name][device] = source;
    this.save();
  }

  restoreBindings(): void {
    this.take({ ...this.values });
    this.save();
  }

  /** The file may have been edited, so a value that is not on offer becomes the usual one. */
  private take(stored: Partial<Values> & { bindings?: Partial<Bindings> }): void {
    for (const [name, { usual, values }] of Object.entries(choices)) {
      const value = stored[name as ChoiceName];
      Object.assign(this.values, { [name]: (values as unknown[]).includes(value) ? value : usual });
    }
    // Show me is newer than some files, and must not take a button that the player uses.
    const used = Object.values(stored.bindings ?? {}).flatMap((each) => [each?.key, each?.pad]);
    const unused = (source: Source) => (used.includes(source) ? "" : source);
    for (const name of actionNames) {
      const usual = actions[name];
      const added = name === "show" ? { key: unused(usual.key), pad: unused(usual.pad) } : {};
      const { key, pad } = { ...usual, ...added, ...stored.bindings?.[name] };
      this.bindings[name] = { key: String(key), pad: String(pad) };
    }
  }

  private save(): void {
    this.onChange();
    const settings = { ...this.values, bindings: this.bindings };
    // One at a time, so that the last one stays.
    this.lastSave = this.lastSave
      .then(() => call("drive_settings", { settings }))
      .catch(this.onFailure);
  }
}
