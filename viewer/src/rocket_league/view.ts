// What the 3D view and the flat view have in common.

import type { Vector3 } from "three";
import type { Body, Field } from "./match";

export const cameraModes = ["overhead", "free", "follow"] as const;

export interface Viewpoint {
  mode: (typeof cameraModes)[number];
  ballCam: boolean;
  followed: number | null;
}

export interface View {
  readonly canvas: HTMLCanvasElement;
  /** `followed` is the car that the camera is on, which may have been demolished. */
  draw(bodies: Body[], padsAway: boolean[], viewpoint: Viewpoint, followed?: Body): void;
  /** Where the label of a car at this position stands, in pixels. Undefined if out of sight. */
  labelPlace(position: Vector3): { x: number; y: number } | undefined;
}

export const teamColours = ["#4c9aff", "#ff9640"] as const;

export function colourOf({ player }: Body): string {
  return player ? teamColours[player.team ? 1 : 0] : "#f2f4f8";
}

export function hexagon([x, y]: [number, number], radius: number): [number, number][] {
  return [0, 1, 2, 3, 4, 5, 0].map((corner) => [
    x + radius * Math.sin((corner * Math.PI) / 3),
    Math.max(0, y + radius * Math.cos((corner * Math.PI) / 3)),
  ]);
}

/** A basket's rim from above: half a circle, and two straight parts to the back wall. */
export function rimOf(field: Field): [number, number][] {
  if (!field.hoop) return [];
  const { y, radius } = field.hoop;
  const { halfLength } = extentOf(field);
  const arc = Array.from({ length: 17 }, (_, step): [number, number] => [
    radius * Math.cos((step * Math.PI) / 16),
    y - radius * Math.sin((step * Math.PI) / 16),
  ]);
  return [[radius, halfLength], ...arc, [-radius, halfLength]];
}

/** How far the field reaches from its centre: without its goals, and along it with them. */
export function extentOf({ half_outline, goal }: Field) {
  const halfWidth = Math.max(...half_outline.map(([x]) => x));
  const halfLength = Math.max(...half_outline.map(([, y]) => y));
  return { halfWidth, halfLength, withGoal: halfLength + (goal?.depth ?? 0) };
}
