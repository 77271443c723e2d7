// A match from above, with blue on the left as in the viewer.

import { disc, drawField } from "../rocket_league/flat_field";
import type { Field } from "../rocket_league/match";
import { extentOf, teamColours } from "../rocket_league/view";
import { freshContext } from "../shell/dom";

export interface Shot {
  frame: number;
  player: number;
  team: number;
  x: number;
  y: number;
  /** Whether the game counted it as a shot. */
  credited: boolean;
  outcome: "goal" | "saved" | "missed";
}

interface Presence {
  /** x and y in cells, and the frames spent there. */
  cells: [number, number, number][];
  /** Seconds of play, and the mean amount. */
  boost: [number, number][];
}

export interface Charts {
  field: Field;
  shots: Shot[];
  counted_shots: number;
  cell_size: number;
  /** By player. */
  presences: Presence[];
}

function scaleOf(canvas: HTMLCanvasElement, field: Field): number {
  const { halfWidth, withGoal } = extentOf(field);
  return 0.49 * Math.min(canvas.clientWidth / withGoal, canvas.clientHeight / halfWidth);
}

function fieldContext(canvas: HTMLCanvasElement, field: Field): CanvasRenderingContext2D {
  const context = freshContext(canvas);
  const scale = scaleOf(canvas, field);
  context.transform(0, -scale, -scale, 0, canvas.clientWidth / 2, canvas.clientHeight / 2);
  context.lineWidth = 1.5 / scale;
  drawField(context, field);
  return context;
}

export function drawShots(
  canvas: HTMLCanvasElement,
  { field, shots }: Charts,
  player: number,
): void {
  const context = fieldContext(canvas, field);
  for (const shot of shots) {
    const colour = teamColours[shot.team ? 1 : 0];
    const fill = { goal: colour, saved: `${colour}55`, missed: "transparent" }[shot.outcome];
    disc(context, shot.x, -shot.y, shot.outcome === "goal" ? 190 : 140, fill);
    context.strokeStyle = shot.player === player ? "#ffffff" : colour;
    context.stroke();
  }
}

export function shotAt(
  canvas: HTMLCanvasElement,
  charts: Charts,
  event: MouseEvent,
): Shot | undefined {
  const scale = scaleOf(canvas, charts.field);
  const distance = ({ x, y }: Shot) =>
    Math.hypot(
      canvas.clientWidth / 2 + y * scale - event.offsetX,
      canvas.clientHeight / 2 - x * scale - event.offsetY,
    );
  return charts.shots
    .filter((shot) => distance(shot) < 14)
    .sort((a, b) => distance(a) - distance(b))[0];
}

export function drawHeat(canvas: HTMLCanvasElement, charts: Charts, player: number): void {
  const context = fieldContext(canvas, charts.field);
  const cells = charts.presences[player]?.cells ?? [];
  const most = Math.max(...cells.map(([, , frames]) => frames));
  const size = charts.cell_size;
  context.fillStyle = "#ffd84d";
  for (const [x, y, frames] of cells) {
    context.globalAlpha = 0.9 * (frames / most) ** 0.75;
    context.fillRect((x - 0.5) * size, -(y + 0.5) * size, size, size);
  }
  context.globalAlpha = 1;
}

export function drawBoost(canvas: HTMLCanvasElement, { presences }: Charts, player: number): void {
  const context = freshContext(canvas);
  const [left, top] = [28, 8];
  const [width, height] = [canvas.clientWidth - left - 12, canvas.clientHeight - top - 20];
  const seconds = Math.max(1, ...presences.map(({ boost }) => boost.at(-1)?.[0] ?? 0));
  const x = (time: number) => left + (width * time) / seconds;
  const y = (amount: number) => top + height * (1 - amount / 100);
  context.font = "11px system-ui, sans-serif";
  for (const amount of [0, 50, 100]) {
    context.fillStyle = "#2a3546";
    context.fillRect(left, y(amount), width, 1);
    context.fillStyle = "#93a1b5";
    context.fillText(String(amount), 2, y(amount) + 4);
  }
  const minutesApart = Math.ceil(seconds / 60 / 7);
  for (let minute = 0; minute * 60 <= seconds; minute += minutesApart) {
    context.fillText(`${minute} min`, Math.min(x(minute * 60), left + width - 24), y(0) + 15);
  }
  const points = presences[player]?.boost ?? [];
  if (!points.length) context.fillText("This replay does not record boost", left + 8, y(70));
  context.beginPath();
  for (const [time, amount] of points) context.lineTo(x(time), y(amount));
  context.strokeStyle = "#ffd84d";
  context.lineWidth = 1.5;
  context.stroke();
}
