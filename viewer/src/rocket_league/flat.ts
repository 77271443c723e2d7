import { Vector3 } from "three";
import { freshContext } from "../shell/dom";
import { disc, drawField, trace } from "./flat_field";
import type { Body, MatchData } from "./match";
import { colourOf, extentOf, type View } from "./view";

/** The field from above, with blue on the left, for browsers without WebGL. */
export class FlatView implements View {
  readonly canvas = document.createElement("canvas");
  private scale = 1;

  constructor(private readonly data: MatchData) {}

  draw(bodies: Body[], padsAway: boolean[]): void {
    const context = freshContext(this.canvas);
    const { clientWidth, clientHeight } = this.canvas;
    const { halfWidth, withGoal } = extentOf(this.data.field);
    this.scale = 0.42 * Math.min(clientWidth / withGoal, clientHeight / halfWidth);
    context.transform(0, -this.scale, -this.scale, 0, clientWidth / 2, clientHeight / 2);
    context.lineWidth = 1.5 / this.scale;

    drawField(context, this.data.field);
    this.data.pads.forEach(({ x, y, big }, index) => {
      disc(context, x, -y, big ? 110 : 45, padsAway[index] ? "#3a3626" : "#d9ab35");
    });
    for (const body of bodies) drawBody(context, body);
  }

  labelPlace({ x, y }: Vector3): { x: number; y: number } {
    const { clientWidth, clientHeight } = this.canvas;
    return { x: clientWidth / 2 - y * this.scale, y: clientHeight / 2 - x * this.scale - 14 };
  }
}

function drawBody(context: CanvasRenderingContext2D, body: Body): void {
  const { x, y, z } = body.position;
  const size = 130 + z / 20;
  context.strokeStyle = `${colourOf(body)}99`;
  trace(
    context,
    body.trail.map((point) => [point.x, point.y]),
  );
  context.stroke();
  if (!body.player) {
    disc(context, x, y, size, colourOf(body));
    return;
  }
  const nose = new Vector3(1, 0, 0).applyQuaternion(body.rotation);
  const heading = Math.atan2(nose.y, nose.x);
  const corner = (turn: number, reach: number): [number, number] => [
    x + reach * size * Math.cos(heading + turn),
    y + reach * size * Math.sin(heading + turn),
  ];
  trace(context, [corner(0, 1.6), corner(2.4, 1.3), corner(Math.PI, 0.4), corner(-2.4, 1.3)]);
  context.fillStyle = colourOf(body);
  context.fill();
}
