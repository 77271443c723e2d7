// The ball and the cars, as they are seen from close by.

import {
  AdditiveBlending,
  BoxGeometry,
  ConeGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  Float32BufferAttribute,
  Group,
  IcosahedronGeometry,
  Mesh,
  MeshLambertMaterial,
  type Object3D,
  Vector3,
} from "three";
import { glow, polygon, solid } from "../rocket_league/shapes";
import { teamColours } from "../rocket_league/view";
import type { Car, Driver } from "./protocol";

/** With dark patches, so that its spin shows. */
export function ballModel(radius: number): Object3D {
  const geometry = new IcosahedronGeometry(radius, 5);
  const corners = new IcosahedronGeometry(radius).getAttribute("position");
  const points = geometry.getAttribute("position");
  const patches = Array.from({ length: corners.count }, (_, index) =>
    new Vector3().fromBufferAttribute(corners, index),
  );
  const shades = Array.from({ length: points.count }, (_, index) => {
    const face = index - (index % 3);
    const middle = [0, 1, 2]
      .reduce(
        (sum, at) => sum.add(new Vector3().fromBufferAttribute(points, face + at)),
        new Vector3(),
      )
      .divideScalar(3);
    const shade = patches.some((patch) => patch.distanceTo(middle) < 0.3 * radius) ? 0.08 : 0.9;
    return [shade, shade, shade];
  });
  geometry.setAttribute("color", new Float32BufferAttribute(shades.flat(), 3));
  return new Mesh(geometry, new MeshLambertMaterial({ vertexColors: true, emissive: "#2a2d33" }));
}

/** Its body fills the hitbox, so what looks like a touch is one. */
export class CarModel {
  readonly object = new Group();
  private readonly flame: Object3D;

  constructor({ team, size: [length, width, height], centre: [ahead, , above] }: Driver) {
    const colour = teamColours[team ? 1 : 0];
    const across = (outline: [number, number][], breadth: number) =>
      new ExtrudeGeometry(
        polygon(outline.map(([x, z]) => [ahead + x * length, above + z * height])),
        {
          depth: breadth * width,
          bevelEnabled: false,
        },
      )
        .rotateX(Math.PI / 2)
        .translate(0, (breadth * width) / 2, 0);
    // biome-ignore format: side views, in shares of the hitbox
    const body = across([[-0.5, -0.62], [0.5, -0.62], [0.5, -0.12], [0.2, 0.1], [-0.5, 0.14]], 0.8);
    // biome-ignore format: likewise
    const cabin = across([[-0.36, 0.1], [0.2, 0.08], [0.02, 0.5], [-0.24, 0.5]], 0.58);
    const tail = ahead - length / 2;
    const box = (x: number, y: number, z: number, place: [number, number, number]) =>
      new BoxGeometry(x, y, z).translate(...place);
    this.object.add(
      solid(body, colour),
      solid(cabin, "#1c2535"),
      solid(box(13, width * 0.92, 2.5, [tail + 5, 0, above + height * 0.48]), colour),
      glow(box(2, width * 0.66, 5, [ahead + length / 2, 0, above - height * 0.25]), "#ffffff"),
    );
    for (const side of [1, -1]) {
      const wheel = (x: number) =>
        new CylinderGeometry(15, 15, 13, 14).translate(x, side * (width / 2 - 6), -2);
      this.object.add(
        solid(wheel(ahead + length * 0.3), "#15181e"),
        solid(wheel(ahead - length * 0.34), "#15181e"),
        solid(
          box(6, 2.5, height * 0.36, [tail + 6, side * width * 0.25, above + height * 0.3]),
          "#1c2535",
        ),
        glow(box(2, 15, 4, [tail, side * width * 0.27, above]), "#ff4a4a"),
      );
    }
    const cone = (radius: number, reach: number, tint: string) => {
      const shape = new ConeGeometry(radius, reach, 10).rotateZ(Math.PI / 2);
      const mesh = glow(shape.translate(-reach / 2, 0, 0), tint, 0.7);
      Object.assign(mesh.material, { blending: AdditiveBlending });
      return mesh;
    };
    this.flame = new Group().add(cone(13, 110, "#ff7a1a"), cone(7, 70, "#fff2b0"));
    this.flame.position.set(tail, 0, above - height * 0.25);
    this.object.add(this.flame);
  }

  /** Pale and see-through. */
  asGhost(colour: string, opacity: number): this {
    this.object.traverse((part) => {
      if (!(part instanceof Mesh)) return;
      Object.assign(part.material, { transparent: true, opacity, depthWrite: false });
      part.material.color.set(colour);
    });
    return this;
  }

  showBoost({ boosting }: Car): void {
    this.flame.visible = boosting;
    this.flame.scale.x = 0.8 + 0.4 * Math.random();
  }
}
