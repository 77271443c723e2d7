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
  draw(bodies: Body[], padsAway: boolean[], viewpoint: Viewpoint): void;
  /** Where the label of a car at this position stands, in pixels. Undefined if out of sight. */
  labelPlace(position: Vector3): { x: number; y: number } | undefined;
}

export const teamColours = ["#4c9aff", "#ff9640"] as const;

export function colourOf({ player }: Body): string {
  return player ? teamColours[player.team ? 1 : 0] : "#f2f4f8";
}

/** How far the field reaches from its centre: without its goals, and along it with them. */
export function extentOf({ half_outline, goal }: Field) {
  const halfWidth = Math.max(...half_outline.map(([x]) => x));
  const halfLength = Math.max(...half_outline.map(([, y]) => y));
  return { halfWidth, halfLength, withGoal: halfLength + (goal?.depth ?? 0) };
}
