// Land and statics, or a grid where there are none.

import type { Place, Player, Recording, Tile, TileKind } from "./data";
import type { Projection } from "./projection";

const landColours: [RegExp, string][] = [
  [/water/, "#1d3b57"],
  [/forest|jungle|leaves/, "#1b3524"],
  [/grass/, "#263f29"],
  [/rock|cave/, "#4a4731"],
  [/sand/, "#564e36"],
  [/dirt|furrow|wood|plank/, "#413628"],
  [/snow/, "#59626c"],
];

/** The colour, and the share of the tile that it covers. */
const staticLooks: Record<TileKind["look"], [string, number]> = {
  plain: ["#aab4c155", 0.3],
  floor: ["#574f45", 0.96],
  water: ["#3d6285", 0.96],
  roof: ["#00000000", 0],
  foliage: ["#4c8a4f88", 0.7],
  obstacle: ["#8c97a5", 0.5],
  wall: ["#c9d0da", 0.86],
  door: ["#c08a4a", 0.7],
};

/** What an action calls this tile. */
export function landIndex({ x, y }: Place, player: Player): number | undefined {
  const { min_x, min_y, max_x, max_y } = player;
  if (min_x === null || min_y === null || max_x === null || max_y === null) return undefined;
  if (x < min_x || x >= max_x || y < min_y || y >= max_y) return undefined;
  return (x - min_x) * (max_x - min_x) + (y - min_y);
}

export class Ground {
  private readonly colours: string[];

  constructor(private readonly terrain: Recording["terrain"]) {
    this.colours = (terrain?.kinds ?? []).map(
      ({ name }) => landColours.find(([pattern]) => pattern.test(name))?.[1] ?? "#343a44",
    );
  }

  draw(context: CanvasRenderingContext2D, view: Projection, ownStatics: Place[]): void {
    const blocks = this.terrain?.blocks.filter((block) => view.shows(block, 8)) ?? [];
    const paint = (place: Place, colour: string, scale: number) => {
      if (!view.shows(place)) return;
      view.diamond(context, place, scale);
      context.fillStyle = colour;
      context.fill();
    };
    for (const [x, y, , kind] of blocks.flatMap((block) => block.land)) {
      paint({ x, y }, this.colours[kind] ?? "", 1.02);
    }
    this.drawGrid(context, view);
    for (const [x, y, , kind] of blocks.flatMap((block) => block.statics)) {
      paint({ x, y }, ...staticLooks[this.terrain?.kinds[kind]?.look ?? "plain"]);
    }
    if (!this.terrain) for (const place of ownStatics) paint(place, ...staticLooks.obstacle);
  }

  describe(place: Place): string[] {
    const block = this.terrain?.blocks.find(
      ({ x, y }) => x === (place.x & ~7) && y === (place.y & ~7),
    );
    const lines = (label: string, tiles: Tile[] = []) =>
      tiles
        .filter(([x, y]) => x === place.x && y === place.y)
        .map(([, , z, kind]) => `${label}: ${this.terrain?.kinds[kind]?.name || "?"}, height ${z}`);
    return [...lines("Land", block?.land), ...lines("Static", block?.statics)];
  }

  private drawGrid(context: CanvasRenderingContext2D, view: Projection): void {
    const reach = Math.ceil((view.width + view.height) / view.half / 4) + 1.5;
    const point = (east: number, south: number): [number, number] => {
      const { x, y } = view.toScreen({ x: view.centre.x + east, y: view.centre.y + south });
      return [x, y];
    };
    context.beginPath();
    for (let line = -reach; line <= reach; line++) {
      context.moveTo(...point(line, -reach));
      context.lineTo(...point(line, reach));
      context.moveTo(...point(-reach, line));
      context.lineTo(...point(reach, line));
    }
    context.lineWidth = 1;
    context.strokeStyle = this.terrain ? "#00000030" : "#1c2533";
    context.stroke();
  }
}
