// The arena, from the mesh that the physics uses. Its paint, the shadows and the marker under the
// ball are all in one shader, so they lie on the ramps and walls too.

import {
  BackSide,
  BufferGeometry,
  Color,
  Group,
  Mesh,
  type Object3D,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
  Vector4,
} from "three";
import { teamColours } from "../rocket_league/view";
import type { Arena, Bodies } from "./protocol";
import { vectorOf } from "./space";

const mostShadows = 9;

const vertexShader = `
varying vec3 place;
void main() {
  place = position;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`;

const fragmentShader = `
uniform vec4 bodies[${mostShadows}]; // a place and a radius, which is 0 for none; the ball is first
uniform vec3 blue, orange, goal;
uniform float halfLength;
varying vec3 place;

float line(float offset, float width) {
  float blur = max(fwidth(offset), 0.001);
  return clamp((width - abs(offset)) / blur + 0.5, 0.0, min(1.0, 2.0 * width / blur));
}

float grid(float along, float spacing, float width) {
  float blur = max(fwidth(along), 0.001);
  float offset = abs(mod(along + spacing / 2.0, spacing) - spacing / 2.0);
  return clamp((width - offset) / blur + 0.5, 0.0, min(1.0, 2.0 * width / blur));
}

vec3 floorPaint(vec3 team) {
  vec2 quarter = abs(place.xy);
  float stripe = smoothstep(-0.02, 0.02, sin(place.y * 3.14159 / 512.0));
  vec3 paint = mix(vec3(0.035, 0.105, 0.05), vec3(0.045, 0.135, 0.062), stripe);
  paint += 0.02 * max(grid(place.x, 128.0, 1.5), grid(place.y, 128.0, 1.5));
  float box = max(quarter.x - goal.x - 800.0, halfLength - 1100.0 - quarter.y);
  paint = mix(paint, team * 0.3, quarter.y > halfLength ? 0.8 : box < 0.0 ? 0.22 : 0.0);
  paint = mix(paint, team, line(box, 12.0));
  float white = max(line(place.y, 12.0), line(length(place.xy) - 1000.0, 12.0));
  return mix(paint, vec3(0.6), max(white, line(quarter.y - halfLength, 12.0)));
}

vec3 wallPaint(vec3 team, vec3 normal) {
  vec2 quarter = abs(place.xy);
  bool isInGoal = quarter.y > halfLength + 2.0;
  vec3 paint = mix(vec3(0.010, 0.014, 0.026), team, isInGoal ? 0.16 : 0.014);
  paint += vec3(0.03, 0.04, 0.05) * max(normal.z, 0.0) + team * 0.05 * exp(-place.z / 250.0);
  float spacing = isInGoal ? 80.0 : 256.0;
  float across = abs(normal.x) > 0.8 ? place.y : place.x;
  float upwards = abs(normal.z) > 0.999 ? place.y : place.z + 40.0;
  float mesh = max(grid(across + 1.0, spacing, 2.0), grid(upwards, spacing, 2.0));
  paint = mix(paint, team, mesh * (isInGoal ? 0.6 : 0.25));
  paint = mix(paint, team, isInGoal ? 0.0 : 0.8 * line(place.z - 260.0, 6.0));
  float frame = max(quarter.x - goal.x, place.z - goal.y);
  bool isFrame = frame < 36.0 && abs(quarter.y - halfLength) < 36.0;
  return isFrame ? mix(team, vec3(1.0), 0.45) : paint;
}

void main() {
  vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
  vec3 team = mix(orange, blue, smoothstep(-200.0, 200.0, place.y));
  vec3 paint = mix(wallPaint(team, normal), floorPaint(team), step(place.z, 0.01));
  float level = smoothstep(0.1, 0.5, normal.z);
  for (int index = 0; index < ${mostShadows}; ++index) {
    vec4 body = bodies[index];
    if (body.w == 0.0) continue;
    vec3 apart = body.xyz - place;
    float blur = 12.0 + 0.04 * max(apart.z, 0.0);
    float below = level * smoothstep(body.w + blur, body.w - blur, length(apart.xy));
    float beside = (1.0 - level) * smoothstep(2.2 * body.w, 0.7 * body.w, length(apart));
    paint *= 1.0 - 0.7 * max(apart.z > -30.0 ? below : 0.0, beside);
  }
  // The inner ring widens to meet the outer as the ball comes down.
  vec3 toBall = bodies[0].xyz - place;
  float radius = length(toBall.xy);
  float inner = bodies[0].w * (1.0 - clamp((toBall.z - bodies[0].w) / 1400.0, 0.0, 0.85));
  float marker = max(line(radius - bodies[0].w * 1.15, 5.0), 0.7 * line(radius - inner, 4.0));
  paint = mix(paint, vec3(0.9), marker * level * step(0.0, toBall.z) * sign(bodies[0].w));
  float opacity = 1.0;
#ifdef FROM_OUTSIDE
  float across = abs(normal.x) > 0.8 ? place.y : place.x;
  opacity = 0.1 + 0.45 * max(grid(across + 1.0, 256.0, 2.0), grid(place.z + 40.0, 256.0, 2.0));
  paint = team * 0.4;
#endif
  gl_FragColor = linearToOutputTexel(vec4(paint, opacity));
}`;

export class ArenaShape {
  readonly object: Object3D;
  private readonly shadows = Array.from({ length: mostShadows }, () => new Vector4());

  constructor(private readonly arena: Arena) {
    const { half_width, half_length, goal } = arena;
    const uniforms = {
      bodies: { value: this.shadows },
      blue: { value: new Color(teamColours[0]) },
      orange: { value: new Color(teamColours[1]) },
      goal: { value: new Vector3(goal.half_width, goal.height, goal.depth) },
      halfLength: { value: half_length },
    };
    const material = new ShaderMaterial({ uniforms, vertexShader, fragmentShader });
    // A camera that is outside a wall looks through it.
    const fromOutside = new ShaderMaterial({
      uniforms,
      vertexShader,
      fragmentShader,
      defines: { FROM_OUTSIDE: true },
      side: BackSide,
      transparent: true,
      depthWrite: false,
    });
    const walls = new BufferGeometry().setFromPoints(arena.vertices.map(vectorOf));
    walls.setIndex(arena.triangles.flatMap(([a, b, c]) => [a, c, b]));
    const floor = new PlaneGeometry(2 * half_width, 2 * (half_length + goal.depth), 8, 8);
    this.object = new Group().add(
      new Mesh(walls, material),
      new Mesh(walls, fromOutside),
      new Mesh(
        floor
          .clone()
          .rotateX(Math.PI)
          .translate(0, 0, arena.height + 5),
        material,
      ),
      new Mesh(floor.translate(0, 0, -0.5), material),
    );
  }

  castShadows({ ball, cars }: Bodies): void {
    const carRadius = 58;
    const bodies = [ball, ...cars.filter(Boolean)];
    this.shadows.forEach((shadow, index) => {
      const body = bodies[index];
      const { x, y, z } = vectorOf(body?.location ?? [0, 0, 0]);
      shadow.set(x, y, z, body ? (index ? carRadius : this.arena.ball_radius) : 0);
    });
  }
}
