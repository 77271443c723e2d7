// The menu that pauses the game. It works by gamepad, keyboard and mouse alike.

import { make, setText } from "../shell/dom";
import type { Source } from "./settings";

export interface Item {
  label: string;
  value?: () => string;
  /** `by` is -1 for left, and 1 for right or a press. */
  use(by: number): void;
  /** Whether left and right use it too. */
  steps?: boolean;
}

export interface Page {
  title: string;
  lines?: string[];
  items: Item[];
  onBack(): void;
}

type Move = "up" | "down" | "left" | "right" | "use" | "back";

const moves: [Move, Source[]][] = [
  ["up", ["ArrowUp", "KeyW", "Button12", "Axis1-"]],
  ["down", ["ArrowDown", "KeyS", "Button13", "Axis1+"]],
  ["left", ["ArrowLeft", "KeyA", "Button14", "Axis0-"]],
  ["right", ["ArrowRight", "KeyD", "Button15", "Axis0+"]],
  ["use", ["Enter", "Space", "Button0"]],
  ["back", ["Escape", "Button1", "Button9"]],
];

export class Menu {
  readonly element = Object.assign(make(".menu"), { hidden: true, role: "dialog" });
  private page: Page | undefined;
  private rows: HTMLElement[] = [];
  private repeating: number | undefined;

  constructor(private readonly isDown: (source: Source) => boolean) {}

  get isOpen(): boolean {
    return this.page !== undefined;
  }

  show(page: Page, chosen = 0): void {
    this.page = page;
    this.rows = page.items.map((item) => {
      const row = make("button", make("span", item.label), make("span.value"));
      row.addEventListener("click", () => this.use(item, 1));
      row.addEventListener("contextmenu", () => item.steps && this.use(item, -1));
      return row;
    });
    const lines = (page.lines ?? []).map((line) => make("p.muted", line));
    this.element.replaceChildren(make(".panel", make("h2", page.title), ...lines, ...this.rows));
    this.element.hidden = false;
    this.showValues();
    this.rows[chosen]?.focus();
  }

  close(): void {
    this.page = undefined;
    this.element.hidden = true;
  }

  /** A direction that is held repeats. */
  press(source: Source, delay = 400): void {
    clearTimeout(this.repeating);
    const move = moves.find(([, sources]) => sources.includes(source))?.[0];
    if (!this.page || !move) return;
    const index = Math.max(0, this.rows.indexOf(document.activeElement as HTMLElement));
    const item = this.page.items[index];
    if (move === "back") this.page.onBack();
    else if (move === "up") this.rows.at(index - 1)?.focus();
    else if (move === "down") this.rows[(index + 1) % this.rows.length]?.focus();
    else if (item && (move === "use" || item.steps)) this.use(item, move === "left" ? -1 : 1);
    if (move === "use" || move === "back") return;
    this.repeating = window.setTimeout(() => this.isDown(source) && this.press(source, 90), delay);
  }

  private use(item: Item, by: number): void {
    item.use(by);
    this.showValues();
  }

  private showValues(): void {
    this.page?.items.forEach(({ value }, index) => {
      const cell = this.rows[index]?.lastElementChild;
      if (cell instanceof HTMLElement) setText(cell, value?.() ?? "");
    });
  }
}
