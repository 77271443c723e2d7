import type { Place } from "./data";

export interface Label {
  kind: string;
  lines: string[];
  /** In pixels, with the distance to keep from it. */
  anchor: Place;
  clearance: number;
}

interface Box extends Place {
  width: number;
  height: number;
}

const lineHeight = 15;

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function placesFor({ anchor, clearance }: Label, width: number, height: number): Box[] {
  const [left, top] = [anchor.x - width / 2, anchor.y - height / 2];
  const above = anchor.y - clearance - height;
  const below = anchor.y + clearance;
  return [
    { x: left, y: above },
    { x: left, y: below },
    { x: anchor.x + clearance + 2, y: top },
    { x: anchor.x - clearance - 2 - width, y: top },
    { x: left, y: above - lineHeight },
    { x: left, y: below + lineHeight },
  ].map((corner) => ({ ...corner, width, height }));
}

/** Gives each label, in order of importance, a free place. Those that find none are left out. */
export function placeLabels(labels: Label[], measure: (text: string) => number): HTMLElement[] {
  const taken: Box[] = labels
    .filter((label) => label.kind !== "item")
    .map(({ anchor: { x, y } }) => ({ x: x - 6, y: y - 6, width: 12, height: 12 }));
  return labels.flatMap((label) => {
    const width = Math.max(...label.lines.map(measure)) + 8;
    const places = placesFor(label, width, lineHeight * label.lines.length);
    const free = places.find((place) => !taken.some((other) => overlap(place, other)));
    const box = free ?? (label.kind === "corpse" ? places[0] : undefined);
    if (!box) return [];
    taken.push(box);
    const element = document.createElement("div");
    element.className = `label ${label.kind}`;
    element.textContent = label.lines.join("\n");
    element.style.translate = `${Math.round(box.x)}px ${Math.round(box.y)}px`;
    return [element];
  });
}
