// The gamepad, the keyboard and the mouse, as the actions that they are bound to.

import type { Controls } from "./protocol";
import type { ActionName, Settings, Source } from "./settings";

const padButtons = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3"];
const padNames = [...padButtons, "D-pad up", "D-pad down", "D-pad left", "D-pad right"];
const stickNames: Record<string, string> = {
  "Axis0-": "Left stick left",
  "Axis0+": "Left stick right",
  "Axis1-": "Left stick up",
  "Axis1+": "Left stick down",
  "Axis2-": "Right stick left",
  "Axis2+": "Right stick right",
  "Axis3-": "Right stick up",
  "Axis3+": "Right stick down",
};

export function deviceOf(source: Source): "key" | "pad" {
  return /^(Button|Axis)/.test(source) ? "pad" : "key";
}

export function nameOf(source: Source): string {
  const number = Number(/\d+/.exec(source)?.[0]);
  if (source.startsWith("Button")) return padNames[number] ?? source;
  if (source.startsWith("Mouse")) return `${["Left", "Middle", "Right"][number] ?? source} click`;
  return stickNames[source] ?? (source.replace(/^(Key|Digit)/, "") || "–");
}

const withinOne = (value: number) => Math.max(-1, Math.min(1, value));

export class Input {
  /** The device that was used last, for hints. */
  device: "key" | "pad" = "key";
  onPress: (source: Source) => void = () => {};
  onChange = () => {};
  onPadLoss = () => {};
  private readonly held = new Map<Source, number>();
  private readonly ignored = new Set<Source>();
  private padCount = 0;

  constructor(
    private readonly settings: Settings,
    field: HTMLElement,
  ) {
    addEventListener("keydown", (event) => {
      const isForBrowser = event.metaKey || /^F\d/.test(event.code) || event.code === "Tab";
      if (isForBrowser) return;
      event.preventDefault();
      this.set(event.code, 1);
    });
    addEventListener("keyup", ({ code }) => this.set(code, 0));
    field.addEventListener("mousedown", ({ button }) => this.set(`Mouse${button}`, 1));
    addEventListener("mouseup", ({ button }) => this.set(`Mouse${button}`, 0));
    addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("blur", () => this.held.clear());
    // A gamepad has no events. It is read more often than frames are drawn, to save time.
    setInterval(() => this.poll(), 4);
  }

  poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad?.connected);
    const values = new Map<Source, number>();
    const note = (source: Source, value: number) =>
      values.set(source, Math.max(values.get(source) ?? 0, value));
    for (const pad of pads) {
      pad?.buttons.forEach(({ value }, index) => {
        note(`Button${index}`, value);
      });
      pad?.axes.forEach((value, index) => {
        note(`Axis${index}+`, value);
        note(`Axis${index}-`, -value);
      });
    }
    for (const source of this.held.keys()) if (deviceOf(source) === "pad") note(source, 0);
    for (const [source, value] of values) this.set(source, value, false);
    this.onChange();
    if (pads.length < this.padCount) this.onPadLoss();
    this.padCount = pads.length;
  }

  isDown(source: Source): boolean {
    return (this.held.get(source) ?? 0) > 0.5;
  }

  /** Until it is let go, so that the press that closed a menu does not also jump. */
  ignore(source: Source): void {
    if (this.isDown(source)) this.ignored.add(source);
  }

  controls(): Controls {
    const { steering_sensitivity, aerial_sensitivity } = this.settings.values;
    const sideways = this.axis("right", "left");
    const turn = withinOne(sideways * aerial_sensitivity);
    const rolls = this.value("air_roll") > 0.5;
    return {
      throttle: this.axis("throttle", "reverse"),
      steer: withinOne(sideways * steering_sensitivity),
      pitch: withinOne(this.axis("pitch_up", "pitch_down") * aerial_sensitivity),
      yaw: rolls ? 0 : turn,
      roll: withinOne((rolls ? turn : 0) + this.axis("roll_right", "roll_left")),
      jump: this.value("jump") > 0.5,
      boost: this.value("boost") > 0.5,
      handbrake: this.value("powerslide") > 0.5,
    };
  }

  /** To the right, and up. */
  look(): [number, number] {
    return [this.axis("look_right", "look_left"), this.axis("look_up", "look_down")];
  }

  private axis(more: ActionName, less: ActionName): number {
    return this.value(more) - this.value(less);
  }

  private value(name: ActionName): number {
    const { key, pad } = this.settings.bindings[name];
    return Math.max(this.strengthOf(key), this.strengthOf(pad));
  }

  private strengthOf(source: Source): number {
    const value = this.ignored.has(source) ? 0 : (this.held.get(source) ?? 0);
    const deadZone = source.startsWith("Axis") ? this.settings.values.dead_zone : 0;
    return Math.max(0, (value - deadZone) / (1 - deadZone));
  }

  private set(source: Source, value: number, tellsAtOnce = true): void {
    const wasDown = this.isDown(source);
    this.held.set(source, value);
    if (!this.isDown(source)) this.ignored.delete(source);
    if (this.isDown(source) && !wasDown) {
      this.device = deviceOf(source);
      this.onPress(source);
    }
    if (tellsAtOnce) this.onChange();
  }
}
