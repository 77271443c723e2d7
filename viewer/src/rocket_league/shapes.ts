// Our own simple models. z is up, and blue defends +y.

import {
  BoxGeometry,
  BufferGeometry,
  type ColorRepresentation,
  ConeGeometry,
  CylinderGeometry,
  DoubleSide,
  EdgesGeometry,
  ExtrudeGeometry,
  Group,
  IcosahedronGeometry,
  Line,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
  RingGeometry,
  Shape,
  ShapeGeometry,
  Vector2,
  Vector3,
} from "three";
import type { Ball, Field } from "./match";
import { extentOf, hexagon, rimOf, teamColours } from "./view";

export function solid(geometry: BufferGeometry, color: ColorRepresentation): Mesh {
  return new Mesh(geometry, new MeshLambertMaterial({ color, flatShading: true }));
}

export function glow(geometry: BufferGeometry, color: ColorRepresentation, opacity = 1): Mesh {
  const transparent = opacity < 1;
  const material = new MeshBasicMaterial({ color, opacity, transparent, depthWrite: !transparent });
  return new Mesh(geometry, material);
}

function stroke(color: ColorRepresentation, opacity: number): LineBasicMaterial {
  return new LineBasicMaterial({ color, opacity, transparent: true });
}

export function polygon(points: [number, number][]): Shape {
  return new Shape(points.map(([x, y]) => new Vector2(x, y)));
}

/** A wedge with a white nose, a dark cabin on its roof and a wing at the back. */
export function carShape(colour: string): Object3D {
  // biome-ignore format: a side view
  const side = polygon([[-48, -6], [72, -6], [72, 6], [24, 20], [-48, 24]]);
  const shell = new ExtrudeGeometry(side, { depth: 68, bevelEnabled: false });
  const flame = glow(new ConeGeometry(15, 110, 8).rotateZ(Math.PI / 2), "#ffd84d", 0.85);
  flame.position.set(-104, 0, 10);
  flame.name = "flame";
  const wheels = [50, -30].flatMap((x) =>
    [38, -38].map((y) =>
      solid(new CylinderGeometry(16, 16, 14, 12).translate(x, y, -1), "#15181e"),
    ),
  );
  return new Group().add(
    solid(shell.rotateX(Math.PI / 2).translate(0, 34, 0), colour),
    glow(new BoxGeometry(14, 70, 14).translate(68, 0, 1), "#ffffff"),
    solid(new BoxGeometry(46, 50, 18).translate(-8, 0, 29), "#1c2535"),
    solid(new BoxGeometry(14, 82, 4).translate(-48, 0, 42), colour),
    flame,
    ...wheels,
  );
}

function ballGeometry({ shape, radius, height }: Ball): BufferGeometry {
  if (shape === "puck")
    return new CylinderGeometry(radius, radius, height, 16).rotateX(Math.PI / 2);
  return shape === "cube"
    ? new BoxGeometry(height, height, height)
    : new IcosahedronGeometry(radius, 1);
}

export function ballShape(ball: Ball): Object3D {
  const geometry = ballGeometry(ball);
  const seams = new LineSegments(new EdgesGeometry(geometry), stroke("#59677c", 0.7));
  return solid(geometry, "#f2f4f8").add(seams);
}

/** Marks the floor below a body, which shows its height. */
export function shadowShape(colour: string): Object3D {
  return glow(new RingGeometry(62, 78, 24), colour, 0.4);
}

export function trailShape(colour: string, length: number): Line {
  const points = Array.from({ length }, () => new Vector3());
  const trail = new Line(new BufferGeometry().setFromPoints(points), stroke(colour, 0.75));
  trail.frustumCulled = false;
  return trail;
}

/** Its only child is the boost itself, which can be away. */
export function padShape(big: boolean): Object3D {
  const radius = big ? 110 : 48;
  const boost = big
    ? glow(new IcosahedronGeometry(55, 1).translate(0, 0, 75), "#ffc83d")
    : glow(new CylinderGeometry(34, 34, 8, 12).rotateX(Math.PI / 2), "#d9ab35");
  return glow(new RingGeometry(radius - 10, radius, 24), "#7d6c3a").add(boost);
}

function walls({ half_outline }: Field, height: number, colour: string): Object3D[] {
  const edge = (z: number) => half_outline.map(([x, y]) => new Vector3(x, y, z));
  const posts = edge(0).flatMap((foot) => [foot, foot.clone().setZ(height)]);
  return [
    new Line(new BufferGeometry().setFromPoints(edge(0)), stroke(colour, 0.9)),
    new Line(new BufferGeometry().setFromPoints(edge(height)), stroke(colour, 0.22)),
    new LineSegments(new BufferGeometry().setFromPoints(posts), stroke(colour, 0.22)),
  ];
}

function lineAt(height: number, points: [number, number][], material: LineBasicMaterial): Line {
  const raised = points.map(([x, y]) => new Vector3(x, y, height));
  return new Line(new BufferGeometry().setFromPoints(raised), material);
}

/** A see-through surface between lines that have equally many points. */
function surface(lines: Vector3[][], colour: string, opacity: number): Mesh {
  const triangles = lines.slice(1).flatMap((line, row) =>
    line.slice(1).flatMap((point, index) => {
      const [a, b, c] = [lines[row]?.[index], lines[row]?.[index + 1], line[index]];
      return a && b && c ? [a, b, c, b, point, c] : [];
    }),
  );
  const mesh = glow(new BufferGeometry().setFromPoints(triangles), colour, opacity);
  Object.assign(mesh.material, { side: DoubleSide });
  return mesh;
}

/** The curves from the floor up to the walls, on both sides of the goal. */
function ramps(field: Field, radius: number, colour: string): Object3D[] {
  const { halfWidth, halfLength } = extentOf(field);
  const side = field.half_outline.filter(([x]) => x > 0);
  side.push([field.goal?.half_width ?? 0, halfLength]);
  return [1, -1].flatMap((sign) => {
    const lines = [0, 1, 2, 3, 4].map((step) => {
      const inset = radius * (1 - Math.sin((step * Math.PI) / 8));
      const z = radius * (1 - Math.cos((step * Math.PI) / 8));
      return side.map(
        ([x, y], index) =>
          new Vector3(
            sign * x * (index + 1 < side.length ? 1 - inset / halfWidth : 1),
            y * (1 - inset / halfLength),
            z,
          ),
      );
    });
    const top = new Line(
      new BufferGeometry().setFromPoints(lines.at(-1) ?? []),
      stroke(colour, 0.5),
    );
    return [surface(lines, colour, 0.2), top];
  });
}

function basket(field: Field, height: number, colour: string): Object3D[] {
  const rim = rimOf(field);
  const net = [0, height].map((z) => rim.map(([x, y]) => new Vector3(x, y, z)));
  return [lineAt(height, rim, stroke(colour, 1)), surface(net, colour, 0.25)];
}

function halfField(field: Field, team: 0 | 1): Object3D {
  const { half_outline, height, goal } = field;
  const colour = teamColours[team];
  const floor = new ShapeGeometry(polygon(half_outline)).translate(0, 0, -6);
  const half = new Group().add(glow(floor, team ? "#2a2420" : "#16243a"));
  if (height !== undefined) half.add(...walls(field, height, colour));
  if (field.ramp) half.add(...ramps(field, field.ramp, colour));
  if (field.hoop) half.add(...basket(field, field.hoop.height, colour));
  for (const centre of field.tiles?.centres ?? []) {
    half.add(lineAt(0, hexagon(centre, field.tiles?.radius ?? 0), stroke(colour, 0.3)));
  }
  if (goal) {
    const net = new BoxGeometry(2 * goal.half_width, goal.depth, goal.height);
    net.translate(0, extentOf(field).halfLength + goal.depth / 2, goal.height / 2);
    half.add(glow(net, colour, 0.16), new LineSegments(new EdgesGeometry(net), stroke(colour, 1)));
  }
  return half.rotateZ(team * Math.PI);
}

export function fieldShape(field: Field): Object3D {
  const paint = (geometry: BufferGeometry) => glow(geometry, "#ffffff", 0.2);
  return new Group().add(
    halfField(field, 0),
    halfField(field, 1),
    paint(new RingGeometry(985, 1015, 64)),
    paint(new BoxGeometry(2 * extentOf(field).halfWidth, 30, 1)),
  );
}
