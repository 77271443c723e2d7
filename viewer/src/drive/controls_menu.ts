// The pages of the menu on which buttons are bound.

import { deviceOf, nameOf } from "./input";
import type { Item, Menu } from "./menu";
import {
  type ActionName,
  actionNames,
  actions,
  type ChoiceName,
  choices,
  type Settings,
  type Source,
} from "./settings";

const waitingSeconds = 6;

export function choiceItems(settings: Settings, names: ChoiceName[]): Item[] {
  return names.map((name) => ({
    label: choices[name].label,
    value: () => `‹ ${settings.text(name)} ›`,
    use: (by) => settings.step(name, by),
    steps: true,
  }));
}

export class ControlsMenu {
  /** Set while the next press is to be bound. */
  takePress: ((source: Source) => void) | undefined;

  constructor(
    private readonly menu: Menu,
    private readonly settings: Settings,
    private readonly onBack: () => void,
  ) {}

  show(chosen = 0): void {
    const { settings } = this;
    const items: Item[] = choiceItems(settings, [
      "dead_zone",
      "dodge_dead_zone",
      "steering_sensitivity",
      "aerial_sensitivity",
    ]);
    for (const name of actionNames) {
      const row = items.length;
      items.push({
        label: actions[name].label,
        value: () => Object.values(settings.bindings[name]).map(nameOf).join("  ·  "),
        use: () => this.ask(name, row),
      });
    }
    items.push(
      { label: "Restore the usual buttons", use: () => settings.restoreBindings() },
      { label: "Back", use: this.onBack },
    );
    this.menu.show({ title: "Controls", items, onBack: this.onBack }, chosen);
  }

  private ask(name: ActionName, row: number): void {
    const finish = () => {
      clearTimeout(timer);
      this.takePress = undefined;
      this.show(row);
    };
    const timer = setTimeout(finish, 1_000 * waitingSeconds);
    this.takePress = (source) => {
      if (source === "Escape" || source === "Button9") {
        this.settings.bind(name, deviceOf(source), "");
      } else {
        this.settings.bind(name, deviceOf(source), source);
      }
      finish();
    };
    this.menu.show({
      title: actions[name].label,
      lines: [
        "Press a button or a key, click beside this box, or move a stick.",
        `Start or Escape leaves it without one. Wait ${waitingSeconds} seconds to change nothing.`,
      ],
      items: [],
      onBack: finish,
    });
  }
}
