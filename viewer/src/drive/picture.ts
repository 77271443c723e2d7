// Draws the arena and the bodies, from one camera or from two side by side.

import {
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  type Object3D,
  type PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from "three";
import { fitToCanvas, up } from "../rocket_league/rendering";
import { padShape } from "../rocket_league/shapes";
import { ArenaShape } from "./arena";
import { ballModel, CarModel } from "./models";
import type { Arena, Bodies, Body, Car, Scene as Drill } from "./protocol";
import { rotationOf, vectorOf } from "./space";

export interface Shot {
  bodies: Bodies;
  ghost: Car | null;
  /** Of the car that shows a win, which is drawn as a ghost. */
  shownSeat: number | undefined;
  padsAway: number[];
  camera: PerspectiveCamera;
}

function place(object: Object3D, body: Body | null | undefined): void {
  object.visible = Boolean(body);
  if (!body) return;
  object.position.copy(vectorOf(body.location));
  object.quaternion.copy(rotationOf(body));
}

export class Picture {
  private readonly renderer: WebGLRenderer;
  private readonly arena: ArenaShape;
  private readonly background = new Scene();
  private readonly foreground = new Scene();
  private readonly ball: Object3D;
  private readonly pads: Object3D[];
  private readonly carGroup = new Group();
  private cars: CarModel[] = [];
  private ghost: CarModel | undefined;
  private winner: CarModel | undefined;

  constructor(
    readonly canvas: HTMLCanvasElement,
    arena: Arena,
  ) {
    const context = canvas.getContext("webgl2", {
      antialias: true,
      powerPreference: "high-performance",
    });
    if (!context) throw new Error("This browser has no WebGL, so it cannot draw the game.");
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.setClearColor("#070a10");
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.autoClear = false;
    this.renderer.setScissorTest(true);

    this.arena = new ArenaShape(arena);
    this.ball = ballModel(arena.ball_radius);
    this.pads = arena.pads.map(({ x, y, big }) => padShape(big).translateX(x).translateY(-y));
    const sky = new HemisphereLight("#ffffff", "#39445a", 2.2);
    const sun = new DirectionalLight("#ffffff", 1.5);
    sky.position.copy(up);
    sun.position.set(-0.5, 0.3, 2);
    this.background.add(this.arena.object);
    this.foreground.add(sky, sun, this.ball, this.carGroup, ...this.pads);
  }

  setCars({ drivers, seat }: Drill): void {
    this.carGroup.traverse((part) => {
      if (!(part instanceof Mesh)) return;
      part.geometry.dispose();
      part.material.dispose();
    });
    this.cars = drivers.map((driver) => new CarModel(driver));
    this.ghost = drivers[seat] && new CarModel(drivers[seat]).asGhost("#ffffff", 0.22);
    this.winner = drivers[seat] && new CarModel(drivers[seat]).asGhost("#8dffc8", 0.55);
    const models = [...this.cars, this.ghost, this.winner];
    this.carGroup.clear().add(...models.flatMap((model) => model?.object ?? []));
  }

  /** Of each of so many shots beside each other. */
  aspect(shots: number): number {
    return this.canvas.clientWidth / shots / Math.max(this.canvas.clientHeight, 1);
  }

  draw(shots: Shot[]): void {
    const size = fitToCanvas(this.renderer);
    const width = size.x / shots.length;
    shots.forEach((shot, index) => {
      this.renderer.setViewport(index * width, 0, width, size.y);
      this.renderer.setScissor(index * width, 0, width, size.y);
      this.arrange(shot);
      this.renderer.clear();
      this.renderer.render(this.background, shot.camera);
      // So no wall ever hides a car or the ball.
      this.renderer.clearDepth();
      this.renderer.render(this.foreground, shot.camera);
    });
  }

  private arrange({ bodies, ghost, shownSeat, padsAway }: Shot): void {
    const placeCar = (model: CarModel, car: Car | null | undefined) => {
      place(model.object, car);
      if (car) model.showBoost(car);
    };
    place(this.ball, bodies.ball);
    this.cars.forEach((model, seat) => {
      placeCar(model, seat === shownSeat ? null : bodies.cars[seat]);
    });
    if (this.ghost) placeCar(this.ghost, ghost);
    if (this.winner) placeCar(this.winner, shownSeat === undefined ? null : bodies.cars[shownSeat]);
    this.arena.castShadows(bodies);
    this.pads.forEach((pad, index) => {
      for (const boost of pad.children) boost.visible = !padsAway.includes(index);
    });
  }
}
