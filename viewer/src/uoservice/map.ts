import { clamp, valueAt } from "../shell/data";
import { button, freshContext, make } from "../shell/dom";
import type { Playhead } from "../shell/playhead";
import {
  actionAt,
  type Lifetime,
  type Mobile,
  type Place,
  type Player,
  type Recording,
} from "./data";
import { Ground, landIndex } from "./ground";
import { type Label, placeLabels } from "./labels";
import { itemDetails } from "./panels";
import { Projection } from "./projection";

interface Thing {
  kind: "player" | "corpse" | "mobile" | "item";
  place: Place & { serial: number };
  label: string[];
  details: string[];
}

const colours = { player: "#8dfc5a", corpse: "#ffd84d", mobile: "#ff6b6b", item: "#8f8cf0" };

function mobileDetails({ name, title, serial, hits, hits_max, notoriety }: Mobile): string[] {
  const facts = [
    title,
    `Serial ${serial}`,
    hits_max ? `Hits ${hits} / ${hits_max}` : "",
    notoriety,
  ];
  return [name.trim(), ...facts.flatMap((fact) => fact || [])];
}

export class WorldMap {
  readonly element: HTMLElement;
  private readonly canvas = document.createElement("canvas");
  private readonly labels = make(".labels");
  private readonly tip = Object.assign(make(".card"), { id: "tip" });
  private readonly note = make(".card.note.muted");
  private readonly ground: Ground;
  private zoom = 1;
  private pointer: Place | undefined;

  constructor(
    private readonly recording: Recording,
    private readonly playhead: Playhead,
  ) {
    this.ground = new Ground(recording.terrain);
    const zoomButtons = make(
      ".zoom",
      button("−", "Zoom out", () => this.zoomBy(-1)),
      button("+", "Zoom in", () => this.zoomBy(1)),
    );
    this.element = make(".view", this.canvas, this.labels, this.note, zoomButtons, this.tip);
    const point = (place?: Place) => {
      this.pointer = place;
      this.draw();
    };
    for (const name of ["pointermove", "pointerdown"] as const) {
      this.canvas.addEventListener(name, (at) => point({ x: at.offsetX, y: at.offsetY }));
    }
    this.canvas.addEventListener("mouseleave", () => point());
    this.canvas.addEventListener("wheel", (at) => this.zoomBy(-at.deltaY / 120), { passive: true });
    playhead.listen(() => this.draw());
  }

  zoomBy(notches: number): void {
    this.zoom = clamp(this.zoom * 1.25 ** notches, 0.4, 3);
    this.draw();
  }

  private draw(): void {
    const step = this.playhead.index;
    const { panels, terrain } = this.recording;
    const player = valueAt(panels.player, step);
    const context = freshContext(this.canvas);
    const { clientWidth, clientHeight } = this.canvas;
    const view = new Projection(player ?? { x: 0, y: 0 }, clientWidth, clientHeight, this.zoom);
    const noTerrain = terrain ? "" : "No terrain: pass your Ultima Online folder with --uo-path";
    this.note.textContent = player ? noTerrain : "The player has not logged in yet";
    this.ground.draw(context, view, valueAt(panels.statics, step) ?? []);

    const things = player ? this.things(player).filter(({ place }) => view.shows(place)) : [];
    for (const thing of things.toReversed()) this.drawThing(context, view, thing);
    this.markAction(context, view, things);
    context.font = "12px system-ui, sans-serif";
    const labels = things.map(
      ({ kind, label, place }): Label => ({
        kind,
        lines: label,
        anchor: view.toScreen(place),
        clearance: view.half * (kind === "corpse" ? 1.05 : 0.45),
      }),
    );
    this.labels.replaceChildren(...placeLabels(labels, (text) => context.measureText(text).width));
    this.showTip(context, view, things, player);
  }

  /** The most important first. */
  private things(player: Player): Thing[] {
    const step = this.playhead.index;
    const isLive = ({ from_step, to_step }: Lifetime) => from_step <= step && step < to_step;
    const corpses = valueAt(this.recording.panels.corpses, step) ?? [];
    const mobiles = this.recording.mobiles.filter(isLive);
    const items = this.recording.items.filter(isLive);
    const thing = (
      kind: Thing["kind"],
      place: Thing["place"],
      details: string[],
      label?: string[],
    ) => ({
      kind,
      place,
      details,
      label: label ?? details.slice(0, 1),
    });
    return [
      ...items
        .filter(({ corpse }) => corpse)
        .map((corpse) => {
          const open = corpses.find(({ serial }) => serial === corpse.serial);
          const contents = (open?.contents ?? []).map((item) => item.name);
          return thing(
            "corpse",
            corpse,
            [...itemDetails(corpse), ...contents],
            [corpse.name, ...contents],
          );
        }),
      thing("player", player, [player.name, `Serial ${player.serial}`]),
      ...mobiles
        .filter(({ serial, dead }) => serial !== player.serial && !dead)
        .map((mobile) => thing("mobile", mobile, mobileDetails(mobile))),
      ...items
        .filter(({ corpse }) => !corpse)
        .map((item) => thing("item", item, itemDetails(item))),
    ];
  }

  private drawThing(context: CanvasRenderingContext2D, view: Projection, thing: Thing): void {
    const { x, y } = view.toScreen(thing.place);
    context.lineWidth = 2;
    context.beginPath();
    if (thing.kind === "corpse") {
      context.rect(x - view.half, y - view.half, 2 * view.half, 2 * view.half);
      // Crossed bones.
      const reach = view.half * 0.45;
      for (const side of [1, -1]) {
        context.moveTo(x - reach, y - side * reach);
        context.lineTo(x + reach, y + side * reach);
      }
      context.fillStyle = `${colours.corpse}22`;
      context.strokeStyle = colours.corpse;
    } else {
      context.arc(x, y, view.half * (thing.kind === "item" ? 0.24 : 0.38), 0, 2 * Math.PI);
      context.fillStyle = colours[thing.kind];
      context.strokeStyle = "#0b0f16";
    }
    context.fill();
    context.stroke();
  }

  /** A dashed ring for the source, and a whole one for the target. */
  private markAction(context: CanvasRenderingContext2D, view: Projection, things: Thing[]): void {
    const action = actionAt(this.recording, this.playhead.index);
    const ring = (serial: number | undefined, size: number, dashes: number[]) => {
      const thing = serial ? things.find(({ place }) => place.serial === serial) : undefined;
      if (!thing) return;
      const { x, y } = view.toScreen(thing.place);
      context.beginPath();
      context.arc(x, y, view.half * size, 0, 2 * Math.PI);
      context.setLineDash(dashes);
      context.stroke();
    };
    context.strokeStyle = "#ffffff";
    ring(action?.source, 0.6, [4, 3]);
    ring(action?.target, 0.85, []);
    context.setLineDash([]);
  }

  private showTip(
    context: CanvasRenderingContext2D,
    view: Projection,
    things: Thing[],
    player?: Player | null,
  ): void {
    this.tip.replaceChildren();
    if (!this.pointer || !player) return;
    const tile = view.toTile(this.pointer);
    view.diamond(context, tile);
    context.strokeStyle = "#ffffffaa";
    context.stroke();

    const index = landIndex(tile, player);
    const where = `${tile.x}, ${tile.y}${index === undefined ? "" : ` · land index ${index}`}`;
    const here = things.filter(({ place }) => place.x === tile.x && place.y === tile.y);
    for (const [first, ...rest] of [
      ...here.map((thing) => thing.details),
      [where, ...this.ground.describe(tile)],
    ]) {
      this.tip.append(make("b", first ?? ""), ...rest.map((line) => make(".muted", line)));
    }
    const x = clamp(this.pointer.x + 18, 0, view.width - this.tip.offsetWidth);
    const y = clamp(this.pointer.y + 14, 0, view.height - this.tip.offsetHeight);
    this.tip.style.translate = `${x}px ${y}px`;
  }
}
