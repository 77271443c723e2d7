// What the viewer and the page for driving share in drawing with three.js.

import { Vector2, Vector3, type WebGLRenderer } from "three";

export const up = new Vector3(0, 0, 1);

/** Matches the picture to its canvas's size on the page, and returns that. */
export function fitToCanvas(renderer: WebGLRenderer): Vector2 {
  const size = new Vector2(renderer.domElement.clientWidth, renderer.domElement.clientHeight);
  if (!renderer.getSize(new Vector2()).equals(size)) renderer.setSize(size.x, size.y, false);
  return size;
}
