// Names and the scoreboard over the field, and the followed player's inputs below it.

import { valueAt, within } from "../shell/data";
import { make, setText } from "../shell/dom";
import { type Body, flags, type MatchData } from "./match";
import type { View } from "./view";

export function teamClass(team: number | null): string {
  return team === null ? "neutral" : team ? "orange" : "blue";
}

export function setFill(bar: HTMLElement, from: number, to: number): void {
  bar.style.setProperty("--from", `${Math.min(from, to)}%`);
  bar.style.setProperty("--to", `${Math.max(from, to)}%`);
}

interface Point {
  x: number;
  y: number;
}

/** A name that has had to move gets a line down to its car. */
function nameTags(bodies: Body[], view: View): { tag: HTMLElement; id: number; car: Point }[] {
  // The balls come first, so that no name hides one.
  const placed = bodies.flatMap(({ player, position }) => {
    const place = !player && view.labelPlace(position);
    return place ? { x: place.x, y: place.y + 20 } : [];
  });
  const tags = bodies.flatMap(({ player, position, boost }) => {
    const car = player && view.labelPlace(position);
    return car ? { player, boost, car } : [];
  });
  return tags
    .sort((a, b) => b.car.y - a.car.y)
    .map(({ player, boost, car }) => {
      // Cars are often close together, so their names stack upwards.
      const place = { ...car };
      for (const other of placed.toSorted((a, b) => b.y - a.y)) {
        if (Math.abs(other.x - place.x) < 90 && Math.abs(other.y - place.y) < 22) {
          place.y = other.y - 22;
        }
      }
      placed.push(place);
      const tag = make(`.tag.${teamClass(player.team)}`, make("span", player.name));
      tag.style.translate = `calc(${place.x}px - 50%) calc(${place.y}px - 100%)`;
      tag.style.setProperty("--drop", `${car.y - place.y + 5}px`);
      setFill(tag, 0, boost ?? 0);
      return { tag, id: player.id, car };
    });
}

function inputRows(car: Body): HTMLElement[] {
  const gauge = (label: string, text: string, from: number, to: number) => {
    const bar = make("span.bar");
    setFill(bar, from, to);
    return make(
      `.gauge.${label.toLowerCase().replace("~", "")}`,
      make("span.muted", label),
      bar,
      make("output", text),
    );
  };
  const axis = (label: string, value: number) =>
    gauge(label, value.toFixed(2), 50, 50 + 50 * value);
  const estimate = (label: string, value: number) => {
    const element = axis(`~${label}`, value);
    element.title = `${label} is estimated from how the car turned`;
    return element;
  };
  const { air } = car;
  const lamp = (label: string, flag: number) => make(car.flags & flag ? "span.on" : "span", label);
  const { x, y, z } = car.position;
  const place = [x, -y, z].map(Math.round).join(", ");
  return [
    gauge("Boost", `${car.boost ?? "?"}`, 0, car.boost ?? 0),
    gauge("Speed", `${car.speed}`, 0, car.speed / 23),
    axis("Throttle", car.throttle),
    axis("Steer", car.steer),
    ...(air
      ? [estimate("Pitch", air.pitch), estimate("Yaw", air.yaw), estimate("Roll", air.roll)]
      : []),
    make(
      ".lamps",
      lamp("Boost", flags.boosting),
      lamp("Jump", flags.jumping),
      lamp("Slide", flags.handbrake),
      lamp("Has flip", flags.has_flip),
    ),
    make(".place.muted", `${car.flags & flags.recorded ? "Recorded" : "Estimated"} at\n${place}`),
  ];
}

export class Hud {
  private readonly tags = make(".tags");
  readonly inputs = make(".inputs");
  private readonly score = [make("b.blue"), make("b.orange")] as const;
  private readonly clock = make("time");
  private readonly phase = make(".phase");
  readonly overlays = [
    this.tags,
    make(".scoreboard", make(".score", this.score[0], this.clock, this.score[1]), this.phase),
  ];

  private shown: ReturnType<typeof nameTags> = [];

  constructor(private readonly data: MatchData) {}

  /** The player whose name or car is under the pointer. */
  playerAt({ clientX, clientY, offsetX, offsetY }: MouseEvent): number | undefined {
    const named = this.shown.find(({ tag }) => {
      const { left, right, top, bottom } = tag.getBoundingClientRect();
      return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    });
    const distance = ({ car }: { car: Point }) => Math.hypot(car.x - offsetX, car.y + 14 - offsetY);
    const near = this.shown.filter((each) => distance(each) < 28);
    return (named ?? near.sort((a, b) => distance(a) - distance(b))[0])?.id;
  }

  draw(index: number, bodies: Body[], view: View, followed: number | null): void {
    this.shown = nameTags(bodies, view);
    this.tags.replaceChildren(...this.shown.map(({ tag }) => tag));
    const board = valueAt(this.data.boards, index);
    this.score.forEach((element, team) => {
      setText(element, `${board?.score[team] ?? 0}`);
    });
    setText(this.clock, board?.clock ?? "");
    const notes = [board?.phase !== "play" && board?.phase];
    if (bodies.every((body) => body.player)) notes.push("no ball");
    const isMissing = within(this.data.missing, index);
    setText(this.phase, isMissing ? "missing frames" : notes.filter(Boolean).join(" · "));

    const player = this.data.players.find(({ id }) => id === followed);
    const car = bodies.find((body) => player && body.player === player);
    const rows = car ? inputRows(car) : [make(".muted", "No car at this moment")];
    this.inputs.className = `inputs ${teamClass(player?.team ?? null)}`;
    this.inputs.replaceChildren(...(player ? [make("b", player.name), ...rows] : []));
  }
}
