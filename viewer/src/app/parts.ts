// What several screens are made of.

import { button, type Child, make } from "../shell/dom";

export interface Screen {
  /** Aborted when the player goes elsewhere. */
  signal: AbortSignal;
  element: HTMLElement;
  /** What follows the screen's name in the address. */
  argument: string;
}

export const notice = make(".notice");
notice.setAttribute("role", "status");
let noticeTimer = 0;

export function tell(text: string, isError = false): void {
  notice.textContent = text;
  notice.classList.toggle("error", isError);
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => notice.replaceChildren(), isError ? 12_000 : 6_000);
}

export function report(error: unknown): void {
  tell(error instanceof Error ? error.message : String(error), true);
}

export function action(label: string, hint: string, work: () => Promise<unknown>): HTMLElement {
  return button(label, hint, () => work().catch(report));
}

export function primary(element: HTMLElement): HTMLElement {
  element.classList.add("primary");
  return element;
}

export function link(address: string, ...children: Child[]): HTMLElement {
  const element = Object.assign(make("a", ...children), { href: address });
  if (!address.startsWith("#")) Object.assign(element, { target: "_blank", rel: "noreferrer" });
  return element;
}

export function field(label: string, value = "", type = "text"): HTMLInputElement {
  const input = document.createElement("input");
  return Object.assign(input, { type, value, placeholder: label, ariaLabel: label });
}

export function empty(heading: string, ...advice: Child[]): HTMLElement {
  return make(".empty", make("h3", heading), make("p.muted", ...advice));
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

export function progressBar(): HTMLProgressElement {
  return Object.assign(document.createElement("progress"), { ariaLabel: "Progress" });
}

export function setProgress(bar: HTMLProgressElement, done: number, total: number): void {
  Object.assign(bar, { max: Math.max(total, 1), value: done, hidden: done >= total });
}

/** Shows the first rows of a long list, and more as it is scrolled. */
export class LongList<Item> {
  readonly element = make(".rows");
  private readonly end = make(".end");
  private items: Item[] = [];
  private count = 100;
  private readonly made = new Map<Item, HTMLElement>();

  constructor(private readonly rowOf: (item: Item) => HTMLElement) {
    new IntersectionObserver(([entry]) => {
      if (entry?.isIntersecting && this.count < this.items.length) this.reach(this.count + 100);
    }).observe(this.end);
    this.element.append(this.end);
  }

  /** Rows that stay in their places are left alone, so that a click on one is not lost. */
  show(items: Item[]): void {
    this.items = items;
    const rows = items.slice(0, this.count).map((item) => this.row(item));
    rows.forEach((row, index) => {
      const there = this.element.children[index] ?? null;
      if (there !== row) this.element.insertBefore(row, there);
    });
    while (this.element.children[rows.length] !== this.end)
      this.element.children[rows.length]?.remove();
  }

  reach(count: number): void {
    this.count = Math.max(this.count, count);
    this.show(this.items);
  }

  row(item: Item): HTMLElement {
    const row = this.made.get(item) ?? this.rowOf(item);
    this.made.set(item, row);
    return row;
  }
}
