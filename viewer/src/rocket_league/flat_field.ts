// The field from above on a 2D canvas, for the flat view and the app's maps.

import type { Field } from "./match";
import { extentOf, hexagon, rimOf, teamColours } from "./view";

type Points = [number, number][];

/** In the game's units, with its y negated. */
export function drawField(context: CanvasRenderingContext2D, field: Field): void {
  const { half_outline, height, goal, tiles } = field;
  const { halfLength } = extentOf(field);
  for (const colour of teamColours) {
    context.strokeStyle = `${colour}44`;
    for (const centre of tiles?.centres ?? []) {
      trace(context, hexagon(centre, tiles?.radius ?? 0));
      context.stroke();
    }
    context.strokeStyle = colour;
    context.fillStyle = `${colour}1c`;
    trace(context, half_outline);
    if (goal) context.rect(-goal.half_width, halfLength, 2 * goal.half_width, goal.depth);
    context.fill();
    if (height !== undefined) context.stroke();
    trace(context, rimOf(field));
    context.stroke();
    context.rotate(Math.PI);
  }
}

export function trace(context: CanvasRenderingContext2D, points: Points): void {
  context.beginPath();
  for (const point of points) context.lineTo(...point);
}

export function disc(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  colour: string,
): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}
