// Chooses what is drawn on each frame: the drive, or the last attempt beside the recording.

import { ChaseCamera } from "./camera";
import type { Hud } from "./hud";
import type { Picture, Shot } from "./picture";
import type { Bodies, Car, Scene, State, Status } from "./protocol";
import type { Settings } from "./settings";
import { type Attempt, distance } from "./states";

export class View {
  private readonly cameras = [new ChaseCamera(), new ChaseCamera()];
  /** Where each camera's car last was, for when it has been demolished. */
  private readonly lastCars: (Car | undefined)[] = [];
  private lastFrame = 0;
  private comparison: { attempt: Attempt; ticks: number; round: number } | undefined;

  constructor(
    private readonly picture: Picture,
    private readonly hud: Hud,
    private readonly settings: Settings,
    private readonly ticksPerSecond: number,
  ) {}

  get isComparing(): boolean {
    return this.comparison !== undefined;
  }

  /** Plays it again and again. Undefined goes back to the drive. */
  compare(attempt: Attempt | undefined): void {
    this.comparison = attempt && { attempt, ticks: 0, round: 1 };
    this.hud.showComparison(this.isComparing);
  }

  draw(now: number, live: State, scene: Scene, status: Status, look: [number, number]): void {
    const seconds = Math.max(0, Math.min(now - this.lastFrame, 100)) / 1_000;
    this.lastFrame = now;
    const state = this.compared(seconds, live) ?? live;
    const sides = this.comparison && state.recorded ? [state, state.recorded] : [state];
    const shots = sides.map((bodies: Bodies, side): Shot => {
      const chase = this.cameras[side] as ChaseCamera;
      const car = bodies.cars[scene.seat] ?? this.lastCars[side];
      this.lastCars[side] = car;
      const ball = this.settings.values.ball_cam ? bodies.ball : null;
      const take = this.comparison ? -this.comparison.round : state.take;
      const aspect = this.picture.aspect(sides.length);
      if (car) chase.follow({ car, ball, look, take }, scene.camera, aspect, seconds);
      const ghost = side === 0 && !state.pressed ? this.ghostIn(state, scene.seat) : null;
      const shownSeat = state.pressed ? scene.seat : undefined;
      return { bodies, ghost, shownSeat, padsAway: state.pads_away, camera: chase.camera };
    });
    this.picture.draw(shots);

    const car = state.cars[scene.seat];
    // A car that is held shows the speed at which it will start.
    const moving = status.stage === "held" ? state.recorded?.cars[scene.seat] : car;
    if (car) this.hud.showCar(car, Math.hypot(...(moving ?? car).velocity));
    this.hud.inputs.show(state.pressed, car?.on_ground ?? true);
    const shown = String(live.input);
    if (this.picture.canvas.dataset.input !== shown) this.picture.canvas.dataset.input = shown;
  }

  private compared(seconds: number, live: State): State | undefined {
    const { comparison } = this;
    if (!comparison) return undefined;
    comparison.ticks += seconds * this.ticksPerSecond * this.settings.values.speed;
    const state = comparison.attempt.at(comparison.ticks);
    if (state) return state;
    Object.assign(comparison, { ticks: 0, round: comparison.round + 1 });
    return comparison.attempt.at(0) ?? live;
  }

  /** It would only blur a car that it lies on. */
  private ghostIn({ cars, recorded }: State, seat: number): Car | null {
    const [car, ghost] = [cars[seat], recorded?.cars[seat]];
    if (!this.settings.values.ghost || !ghost || recorded?.has_ended) return null;
    return car && distance(car.location, ghost.location) < 40 ? null : ghost;
  }
}
