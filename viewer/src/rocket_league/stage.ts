// What the 3D arena and the flat view have in common.

import type { Vector3 } from "three";
import type { Body } from "./match";

export const cameraModes = ["overhead", "free", "follow"] as const;

export interface Viewpoint {
  mode: (typeof cameraModes)[number];
  ballCam: boolean;
  followed: number | null;
}

export interface Stage {
  readonly canvas: HTMLCanvasElement;
  draw(bodies: Body[], padsAway: boolean[], viewpoint: Viewpoint): void;
  /** Where the label of a car at this position stands, in pixels. Undefined if out of sight. */
  labelPlace(position: Vector3): { x: number; y: number } | undefined;
}

export const teamColours = ["#4c9aff", "#ff9640"] as const;

export function colourOf({ player }: Body): string {
  return player ? teamColours[player.team ? 1 : 0] : "#f2f4f8";
}

export interface Outline {
  /** Seen from above, in order. */
  corners: [number, number][];
  halfWidth: number;
  halfLength: number;
  height: number;
  hasGoals: boolean;
}

export const goal = { halfWidth: 893, height: 643, depth: 880 };

function outline(quarter: [number, number][], height: number, hasGoals: boolean): Outline {
  const half = [...quarter, ...quarter.toReversed().map(([x, y]): [number, number] => [-x, y])];
  return {
    corners: [...half, ...half.map(([x, y]): [number, number] => [-x, -y])],
    halfWidth: Math.max(...quarter.map(([x]) => x)),
    halfLength: Math.max(...quarter.map(([, y]) => y)),
    height,
    hasGoals,
  };
}

/** A replay does not hold its arena, so each mode gets its usual one. */
// biome-ignore format: one arena to a line
export function outlineOf(mode: string): Outline {
  if (mode === "hoops") return outline([[2967, 0], [2967, 2815], [2201, 3581]], 1820, false);
  if (mode === "dropshot") return outline([[5260, 0], [2630, 4555]], 2020, false);
  if (mode === "knockout") return outline([[11000, 0], [11000, 4600], [4600, 11000]], 0, false);
  return outline([[4096, 0], [4096, 3968], [2944, 5120]], 2044, true);
}
