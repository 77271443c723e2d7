// The game's chase camera, with a player's own settings.

import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import { up } from "../rocket_league/rendering";
import type { Body, CameraSettings, Car } from "./protocol";
import { rotationOf, vectorOf } from "./space";

const { clamp, damp, degToRad, radToDeg } = MathUtils;

interface Heading {
  yaw: number;
  pitch: number;
}

function headingOf({ x, y, z }: Vector3): Heading {
  return { yaw: Math.atan2(y, x), pitch: Math.atan2(z, Math.hypot(x, y)) };
}

function directionOf({ yaw, pitch }: Heading): Vector3 {
  const level = Math.cos(pitch);
  return new Vector3(Math.cos(yaw) * level, Math.sin(yaw) * level, Math.sin(pitch));
}

/** By the shorter way round. */
function turnBetween(from: number, to: number): number {
  return MathUtils.euclideanModulo(to - from + Math.PI, 2 * Math.PI) - Math.PI;
}

interface Aim {
  car: Car;
  /** Null without ball cam. */
  ball: Body | null;
  /** To the right and up, each from -1 to 1. */
  look: [number, number];
  /** Another take puts the camera in its place at once. */
  take: number;
}

export class ChaseCamera {
  readonly camera = new PerspectiveCamera(70, 1, 10, 30_000);
  private heading: Heading = { yaw: 0, pitch: 0 };
  private swivel: Heading = { yaw: 0, pitch: 0 };
  private stretch = 0;
  private widening = 0;
  private take: number | undefined;

  constructor() {
    this.camera.up.copy(up);
  }

  follow(aim: Aim, settings: CameraSettings, aspect: number, seconds: number): void {
    const { car, ball, look, take } = aim;
    const isNewTake = take !== this.take;
    this.take = take;
    const elapsed = isNewTake ? 100 : seconds;
    const place = vectorOf(car.location);
    const pivot = place.clone().addScaledVector(up, settings.height);

    const wanted = ball
      ? headingOf(vectorOf(ball.location).sub(pivot))
      : this.behind(car, isNewTake);
    const rate = ball ? 11 : 8 + 10 * settings.stiffness;
    const { yaw, pitch } = this.heading;
    this.heading = {
      yaw: damp(yaw, yaw + turnBetween(yaw, wanted.yaw), rate, elapsed),
      pitch: damp(pitch, clamp(wanted.pitch, ball ? -0.6 : -1, 1.3), rate / 2, elapsed),
    };
    const swivelRate = 3 + 2 * settings.swivel_speed;
    this.swivel = {
      yaw: damp(this.swivel.yaw, -look[0] * 2.15, swivelRate, elapsed),
      pitch: damp(this.swivel.pitch, look[1] * 0.6, swivelRate, elapsed),
    };
    const speed = Math.hypot(...car.velocity);
    this.stretch = damp(this.stretch, ((1 - settings.stiffness) * speed) / 20, 4, elapsed);
    this.widening = damp(this.widening, car.supersonic ? 5 : 0, 4, elapsed);
    this.setLens(settings.field_of_view + this.widening, aspect);
    this.place(place, pivot, settings, ball !== null);
  }

  /** In the air the nose swings round, so there the camera keeps to the way that the car moves. */
  private behind(car: Car, isNewTake: boolean): Heading {
    const nose = headingOf(new Vector3(1, 0, 0).applyQuaternion(rotationOf(car)));
    if (car.on_ground || isNewTake) return { yaw: nose.yaw, pitch: nose.pitch * 0.7 };
    const travel = vectorOf(car.velocity).addScaledVector(directionOf(this.heading), 1_500);
    return { yaw: headingOf(travel).yaw, pitch: 0 };
  }

  /** The game's field of view is the width of a 16:9 screen. */
  private setLens(degrees: number, aspect: number): void {
    const halfWidth = Math.tan(degToRad(degrees / 2));
    const halfHeight = halfWidth / Math.min(16 / 9, Math.max(aspect, 1));
    Object.assign(this.camera, { aspect, fov: 2 * radToDeg(Math.atan(halfHeight)) });
    this.camera.updateProjectionMatrix();
  }

  private place(car: Vector3, pivot: Vector3, settings: CameraSettings, hasBallCam: boolean): void {
    const yaw = this.heading.yaw + this.swivel.yaw;
    const pitch = this.heading.pitch + this.swivel.pitch;
    // A ball that is near and low would otherwise lift the camera over the car.
    const orbit = hasBallCam && pitch < 0 ? pitch * 0.35 : pitch * 0.8;
    const { position } = this.camera;
    position
      .copy(pivot)
      .addScaledVector(directionOf({ yaw, pitch: orbit }), -(settings.distance + this.stretch));
    position.z = Math.max(position.z, 25);
    // However high the ball is, the car stays in the picture.
    const highest =
      headingOf(car.clone().sub(position)).pitch + 0.82 * degToRad(this.camera.fov / 2);
    const gaze = Math.min((pitch < 0 ? orbit : pitch) + degToRad(settings.angle), highest);
    this.camera.lookAt(directionOf({ yaw, pitch: gaze }).add(position));
  }
}
