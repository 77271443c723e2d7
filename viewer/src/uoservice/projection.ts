import type { Place } from "./data";

/** The game's view: a tile is a diamond of 44 pixels, x runs to the lower right and y to the left. */
export class Projection {
  readonly half: number;

  constructor(
    readonly centre: Place,
    readonly width: number,
    readonly height: number,
    zoom: number,
  ) {
    this.half = 22 * zoom;
  }

  /** The middle of a tile, in pixels. */
  toScreen({ x, y }: Place): Place {
    const [east, south] = [x - this.centre.x, y - this.centre.y];
    return {
      x: this.width / 2 + (east - south) * this.half,
      y: this.height / 2 + (east + south) * this.half,
    };
  }

  toTile({ x, y }: Place): Place {
    const [right, down] = [(x - this.width / 2) / this.half, (y - this.height / 2) / this.half];
    return {
      x: this.centre.x + Math.round((down + right) / 2),
      y: this.centre.y + Math.round((down - right) / 2),
    };
  }

  /** Whether the place is in view, or at most `margin` tiles outside it. */
  shows(place: Place, margin = 1): boolean {
    const { x, y } = this.toScreen(place);
    const slack = margin * 2 * this.half;
    return x > -slack && y > -slack && x < this.width + slack && y < this.height + slack;
  }

  diamond(context: CanvasRenderingContext2D, place: Place, scale = 1): void {
    const { x, y } = this.toScreen(place);
    const reach = this.half * scale;
    context.beginPath();
    context.moveTo(x, y - reach);
    context.lineTo(x + reach, y);
    context.lineTo(x, y + reach);
    context.lineTo(x - reach, y);
    context.closePath();
  }
}
