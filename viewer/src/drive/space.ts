// The page draws in a right-handed space, in which the game's y is negated.

import { Quaternion, Vector3 } from "three";
import type { Body, Triple } from "./protocol";

export function vectorOf([x, y, z]: Triple): Vector3 {
  return new Vector3(x, -y, z);
}

export function rotationOf({ rotation: [x, y, z, w] }: Body): Quaternion {
  return new Quaternion(-x, y, -z, w).normalize();
}
