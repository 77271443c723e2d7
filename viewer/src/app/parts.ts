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

/** `extras` are what can be done about it, such as a button to undo it. */
export function tell(text: string, isError = false, ...extras: Child[]): void {
  notice.replaceChildren(text, ...extras);
  notice.classList.toggle("error", isError);
  clearTimeout(noticeTimer);
  const milliseconds = isError || extras.length ? 12_000 : 6_000;
  noticeTimer = window.setTimeout(() => notice.replaceChildren(), milliseconds);
}

/** The program's messages are written to follow "error:". */
export function asSentence(text: string): string {
  const startsWithName = /^\S*[./\\]\S/.test(text);
  const capital = startsWithName ? text : text.charAt(0).toUpperCase() + text.slice(1);
  return /[.!?]$/.test(text) ? capital : `${capital}.`;
}

export function report(error: unknown): void {
  tell(asSentence(error instanceof Error ? error.message : String(error)), true);
}

export function warningList(warnings: string[]): HTMLElement {
  const most = 100;
  const rest = warnings.length > most ? [`There are ${warnings.length - most} more`] : [];
  const items = [...warnings.slice(0, most), ...rest].map((text) => make("li", asSentence(text)));
  return make("ul.warnings", ...items);
}

export function withWarnings(message: string, warnings: string[] = []): string {
  return [message, ...warnings.map((warning) => `Note: ${warning}.`)].join(" ");
}

export function showDialog(heading: string, ...children: Child[]): HTMLDialogElement {
  const dialog = document.createElement("dialog");
  Object.assign(dialog, { className: "telling", ariaLabel: heading, tabIndex: -1 });
  dialog.append(make("h3", heading), ...children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  dialog.focus(); // or its first button would look as if it were chosen
  return dialog;
}

/** The second click of a double click is ignored: by then another row may be under the pointer. */
export function action(label: string, hint: string, work: () => Promise<unknown>): HTMLElement {
  const element = button(label, hint, () => work().catch(report));
  const ignoreRepeat = (event: MouseEvent) => event.detail > 1 && event.stopImmediatePropagation();
  element.addEventListener("click", ignoreRepeat, { capture: true });
  return element;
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

/** Keeps its text for as long as the tab is open. */
export function rememberedField(name: string, label: string, type: string): HTMLInputElement {
  const input = field(label, sessionStorage.getItem(name) ?? "", type);
  input.addEventListener("input", () => sessionStorage.setItem(name, input.value));
  return input;
}

export function empty(heading: string, ...advice: Child[]): HTMLElement {
  return make(".empty", make("h3", heading), make("p.muted", ...advice));
}

export function noReplays(): HTMLElement {
  return empty(
    "No replays yet",
    "Save a replay at the end of a match, drop one on this page, or ",
    link("#setup", "choose their folder"),
    ".",
  );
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
export class LongList<Item extends object> {
  readonly element = make(".rows");
  private readonly end = make(".end");
  private items: Item[] = [];
  private count = 100;
  private readonly made = new WeakMap<Item, HTMLElement>();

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

/** Gives the same object for the same content, so that a list keeps the rows that it has. */
export function reuser<Item>(): (item: Item) => Item {
  const known = new Map<string, Item>();
  return (item) => {
    const text = JSON.stringify(item);
    if (!known.has(text)) known.set(text, item);
    return known.get(text) ?? item;
  };
}
