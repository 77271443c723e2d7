// Everything around the map.

import { countUpTo, valueAt, within } from "../shell/data";
import { button, type Child, make, section, setText } from "../shell/dom";
import type { Playhead } from "../shell/playhead";
import {
  actionAt,
  type Item,
  type Offer,
  type Panels,
  type Player,
  type Recording,
  type Status,
} from "./data";

function row(label: Child, value: Child = ""): HTMLElement {
  const element = make("li.row", make("span", label), make("span.muted", value));
  // It may be cut off.
  element.title = typeof label === "string" ? label : (label.lastChild?.textContent ?? "");
  return element;
}

function gauge(kind: string, label: string, value: number, most: number | null): HTMLElement {
  if (most === null) return row(label, `${value}`);
  const element = row(label, `${value} / ${most}`);
  element.classList.add("gauge", kind);
  element.style.setProperty("--full", `${most ? (100 * value) / most : 0}%`);
  return element;
}

function playerRows(player: Player | null): HTMLElement[] {
  if (!player) return [];
  const rows = [row(make("b", player.name), `${player.x}, ${player.y}`)];
  if (player.title) rows.push(row(player.title));
  if (player.war_mode) rows.push(make("li.alarm", "In war mode"));
  return rows;
}

function statusRows(status: Status | null): HTMLElement[] {
  if (!status) return [];
  return [
    gauge("hits", "Hits", status.hits, status.hits_max),
    gauge("stamina", "Stamina", status.stamina, status.stamina_max),
    gauge("mana", "Mana", status.mana, status.mana_max),
    row("Str, dex, int", `${status.strength}, ${status.dexterity}, ${status.intelligence}`),
    row("Armour", `${status.physical_resistance}`),
    row("Weight", `${status.weight} / ${status.weight_max}`),
    row("Gold", `${status.gold}`),
  ];
}

export function itemDetails(item: Item): string[] {
  const facts = [`Serial ${item.serial}`, `Amount ${item.amount}`];
  return [item.name, ...facts, ...(item.properties?.split("\n") ?? [])];
}

function itemRow(item: Item, note: string): HTMLElement {
  const element = row(item.name || `#${item.serial}`, note);
  element.title = itemDetails(item).join("\n");
  return element;
}

function bagRows(items: Item[]): HTMLElement[] {
  return items.flatMap((item) => [
    itemRow(
      item,
      item.amount > 1 && !item.name.startsWith(`${item.amount} `) ? `×${item.amount}` : "",
    ),
    ...(item.contents?.length ? [make("li.bag", make("ul", ...bagRows(item.contents)))] : []),
  ]);
}

function offerRows(offers: Offer[]): HTMLElement[] {
  return offers.flatMap((offer, index) => [
    ...(offer.seller && offer.seller !== offers[index - 1]?.seller
      ? [make("li.muted", `${offer.player_sells ? "To sell to" : "From"} ${offer.seller}`)]
      : []),
    row(offer.name ?? `#${offer.item}`, `${offer.amount ?? "?"} at ${offer.price ?? "?"} gp`),
  ]);
}

export class PanelMaker {
  constructor(
    private readonly recording: Recording,
    private readonly playhead: Playhead,
  ) {}

  left(): HTMLElement {
    const skills = this.list("skills", (all) =>
      all
        .toSorted((a, b) => b.value - a.value)
        .map(({ index, name, value }) =>
          row(make("span", make("i", `${index}`), name), `${value}`),
        ),
    );
    const buffs = this.list("buffs", (all) =>
      all.map(({ name, seconds_left: left }) =>
        row(name, left === null ? "" : `${left.toFixed(0)} s`),
      ),
    );
    return make(
      "aside.left",
      section("player", "Player", this.list("player", playerRows)),
      section("status", "Status", this.list("status", statusRows)),
      this.moments(),
      section("skills", "Skills", skills),
      section("buffs", "Buffs", buffs),
    );
  }

  right(): HTMLElement {
    const one = (name: "mount" | "held") =>
      this.list(name, (item) => (item ? [itemRow(item, name)] : []));
    const worn = this.list("equipped", (all) => all.map((item) => itemRow(item, item.layer ?? "")));
    const since = this.list("vendor_step", (step) =>
      step === null ? [] : [make("li.muted", `Shown at step ${step}`)],
    );
    return make(
      "aside.right",
      section("held", "In hand", one("held")),
      section("equipped", "Equipment", make("div", worn, one("mount"))),
      section("backpack", "Backpack", this.list("backpack", bagRows)),
      section("vendor", "Vendor offers", since, this.list("vendor", offerRows)),
    );
  }

  besideMap(): HTMLElement {
    const popup = this.list("popup", (all) =>
      all.map(({ text, active }, index) =>
        make(active ? "li" : "li.inactive", make("i", `${index}`), text),
      ),
    );
    // It stays away until the next menu comes.
    const menu = section("popup", "Popup menu", popup);
    let dismissed: unknown;
    const shown = () => valueAt(this.recording.panels.popup, this.playhead.index);
    menu.append(
      button("×", "Dismiss the popup", () => {
        dismissed = shown();
        this.playhead.refresh();
      }),
    );
    this.playhead.listen(() => menu.classList.toggle("dismissed", shown() === dismissed));
    return make(".dialogues", menu, section("bank", "Bank", this.list("bank", bagRows)));
  }

  action(): HTMLElement {
    const { lost, lost_actions } = this.recording;
    const [words, fields, state] = [make("b"), make(".muted"), make(".alarm")];
    this.playhead.listen(() => {
      const step = this.playhead.index;
      const action = actionAt(this.recording, step);
      setText(words, action?.text ?? (within(lost_actions, step) ? "(not recorded)" : "idle"));
      setText(fields, action?.fields ?? "");
      setText(state, within(lost, step) ? "The recorder lost this step's state" : "");
    });
    const element = section("action", "Action", words, fields, state);
    element.classList.add("card");
    return element;
  }

  messages(): HTMLElement {
    const { messages } = this.recording;
    const steps = messages.map((message) => message.step);
    const list = make("ul");
    const mostShown = 500;
    let shown = 0;
    this.playhead.listen(() => {
      const count = countUpTo(steps, this.playhead.index);
      if (count === shown) return;
      shown = count;
      list.replaceChildren(
        ...messages.slice(Math.max(0, count - mostShown), count).map((message) => {
          const said = make("span", message.text + message.affix);
          const line = make("li", make("i", `${message.step}`), make("b", message.name), said);
          line.title = `Serial ${message.serial}`;
          return line;
        }),
      );
      list.scrollTop = list.scrollHeight;
    });
    return section("messages", "Messages", list);
  }

  private moments(): HTMLElement {
    const rows = this.recording.moments.map(({ at, kind, text }) => {
      const entry = button(make(`span.pin.${kind}`), text, () => this.playhead.pauseAt(at));
      entry.append(make("span", text), make("i", `${at}`));
      return make("li", entry);
    });
    return section("moments", "Moments", make("ul", ...rows));
  }

  /** A list that is built again only when its panel changes. */
  private list<Name extends keyof Panels>(
    name: Name,
    rows: (value: Panels[Name]) => HTMLElement[],
  ): HTMLElement {
    const element = make("ul");
    let shown: Panels[Name] | undefined;
    this.playhead.listen(() => {
      const value = valueAt(this.recording.panels[name], this.playhead.index);
      if (value === shown || value === undefined) return;
      shown = value;
      element.replaceChildren(...rows(value));
    });
    return element;
  }
}
