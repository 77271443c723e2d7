import {
  DirectionalLight,
  HemisphereLight,
  type Line,
  type Object3D,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { type Body, flags, type MatchData, trailLength } from "./match";
import { fitToCanvas, up } from "./rendering";
import { ballShape, carShape, fieldShape, padShape, shadowShape, trailShape } from "./shapes";
import { colourOf, extentOf, type View, type Viewpoint } from "./view";

interface Model {
  shape: Object3D;
  shadow: Object3D;
  trail: Line;
}

export class PerspectiveView implements View {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera();
  private readonly orbit: OrbitControls;
  private readonly pads: Object3D[];
  private readonly models = new Map<string, Model>();
  private wantedOrbit: number[] | undefined;
  private lastMode: Viewpoint["mode"] | undefined;

  /** Undefined where the browser has no WebGL. */
  static create(data: MatchData, redraw: () => void): PerspectiveView | undefined {
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("webgl2", { antialias: true });
    return context ? new PerspectiveView(canvas, context, data, redraw) : undefined;
  }

  private constructor(
    readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private readonly data: MatchData,
    redraw: () => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.setClearColor("#0b0f16");
    this.renderer.setPixelRatio(devicePixelRatio);
    this.pads = data.pads.map(({ x, y, big }) => padShape(big).translateX(x).translateY(-y));
    const sky = new HemisphereLight("#ffffff", "#4a5568", 2);
    const sun = new DirectionalLight("#ffffff", 1.4);
    sky.position.copy(up);
    sun.position.set(-1, 0.6, 2);
    this.scene.add(sky, sun, fieldShape(data.field), ...this.pads);

    this.camera.up.copy(up);
    this.orbit = new OrbitControls(this.camera, canvas);
    this.orbit.maxPolarAngle = Math.PI / 2 - 0.02;
    const { halfWidth, withGoal } = extentOf(data.field);
    this.orbit.maxDistance = Math.max(30_000, 5 * halfWidth, 5 * withGoal);
    this.orbit.addEventListener("change", redraw);
  }

  draw(bodies: Body[], padsAway: boolean[], viewpoint: Viewpoint, followed?: Body): void {
    const size = fitToCanvas(this.renderer);
    this.aim(bodies, viewpoint, followed, size.x / size.y);
    for (const model of this.models.values()) {
      model.shape.visible = model.shadow.visible = model.trail.visible = false;
    }
    let balls = 0;
    for (const body of bodies) this.place(body, `${body.player?.id ?? `ball ${balls++}`}`);
    this.pads.forEach((pad, index) => {
      for (const boost of pad.children) boost.visible = !padsAway[index];
    });
    this.renderer.render(this.scene, this.camera);
  }

  /** Where the free camera is and what it looks at, as six numbers. */
  get freeCamera(): string {
    return [...this.camera.position, ...this.orbit.target].map(Math.round).join("_");
  }

  set freeCamera(text: string) {
    const numbers = text.split("_").map(Number);
    if (numbers.length === 6 && numbers.every(Number.isFinite)) this.wantedOrbit = numbers;
  }

  labelPlace(position: Vector3): { x: number; y: number } | undefined {
    const { x, y, z } = position.clone().addScaledVector(up, 70).project(this.camera);
    if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > 1) return undefined;
    const { clientWidth, clientHeight } = this.canvas;
    return { x: ((1 + x) / 2) * clientWidth, y: ((1 - y) / 2) * clientHeight - 10 };
  }

  private place(body: Body, key: string): void {
    const { shape, shadow, trail } = this.models.get(key) ?? this.addModel(body, key);
    shape.visible = shadow.visible = trail.visible = true;
    shape.position.copy(body.position);
    shape.quaternion.copy(body.rotation);
    // From afar, true sizes are a few pixels.
    const distance = this.camera.position.distanceTo(body.position);
    const growth = Math.max(1, distance / (body.player ? 5_500 : 9_000));
    shape.scale.setScalar(this.lastMode === "follow" ? 1 : growth);
    shadow.position.set(body.position.x, body.position.y, 2);
    const flame = shape.getObjectByName("flame");
    if (flame) flame.visible = (body.flags & flags.boosting) !== 0;
    trail.geometry.setFromPoints(body.trail);
    trail.geometry.setDrawRange(0, body.trail.length);
  }

  private addModel(body: Body, key: string): Model {
    const colour = colourOf(body);
    const model = {
      shape: body.player ? carShape(colour) : ballShape(this.data.ball),
      shadow: shadowShape(colour),
      trail: trailShape(colour, trailLength),
    };
    this.scene.add(model.shape, model.shadow, model.trail);
    this.models.set(key, model);
    return model;
  }

  private aim(
    bodies: Body[],
    { mode, ballCam }: Viewpoint,
    car: Body | undefined,
    aspect: number,
  ): void {
    const entering = mode !== this.lastMode;
    this.lastMode = mode;
    this.orbit.enabled = mode === "free";
    const lens = mode === "follow" && car ? { fov: 70, near: 40 } : { fov: 35, near: 400 };
    const far = 2 * this.orbit.maxDistance;
    Object.assign(this.camera, { ...lens, aspect, far }).updateProjectionMatrix();

    if (mode === "follow" && car) {
      this.chase(car, ballCam ? bodies.find(({ player }) => !player) : undefined);
    } else if (mode !== "free") {
      this.survey(new Vector3(0.42, 0, 1), aspect);
    } else if (this.wantedOrbit) {
      this.camera.position.fromArray(this.wantedOrbit);
      this.camera.lookAt(this.orbit.target.fromArray(this.wantedOrbit, 3));
      this.wantedOrbit = undefined;
    } else if (entering) {
      this.orbit.target.set(0, 0, 0);
      this.survey(new Vector3(1, 0.5, 0.62), aspect);
    }
  }

  /** Shows the whole field from this direction. */
  private survey(direction: Vector3, aspect: number): void {
    const { halfWidth, withGoal } = extentOf(this.data.field);
    const reach = Math.max(halfWidth * 1.18, (withGoal * 1.12) / aspect);
    const distance = reach / Math.tan((this.camera.fov * Math.PI) / 360);
    this.camera.position.copy(direction.setLength(distance).multiply(new Vector3(-1, 1, 1)));
    this.camera.lookAt(-200, 0, 0);
  }

  private chase(car: Body, ball?: Body): void {
    const nose = new Vector3(1, 0, 0).applyQuaternion(car.rotation);
    // The way that it has come is steadier than its nose, which swings round in a flip.
    const travel = car.position.clone().sub(car.trail[6] ?? car.position);
    const ahead = ball ? ball.position.clone().sub(car.position) : travel.addScaledVector(nose, 40);
    const level = ahead.clone().setZ(0).add(nose.clone().setZ(0)).normalize();
    this.camera.position.copy(car.position).addScaledVector(level, -420).addScaledVector(up, 170);
    const rise = ball ? Math.min(ahead.z / ahead.length(), 0.6) * 300 : 0;
    const target = car.position.clone().addScaledVector(level, 300);
    this.camera.lookAt(target.addScaledVector(up, 60 + rise));
  }
}
