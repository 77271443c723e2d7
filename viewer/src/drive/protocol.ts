// What passes between this page and src/app/drives.cpp. Places are in the game's own axes.

export type Triple = [number, number, number];

export interface Arena {
  vertices: Triple[];
  triangles: Triple[];
  half_width: number;
  half_length: number;
  height: number;
  goal: { half_width: number; height: number; depth: number };
  ball_radius: number;
  ticks_per_second: number;
  pads: { x: number; y: number; big: boolean }[];
}

export interface Driver {
  name: string;
  team: number;
  /** Of the hitbox. */
  size: Triple;
  centre: Triple;
}

export interface CameraSettings {
  field_of_view: number;
  distance: number;
  height: number;
  angle: number;
  stiffness: number;
  swivel_speed: number;
  is_recorded: boolean;
}

export interface Scene {
  type: "scene";
  title: string;
  note?: string | null;
  task?: string;
  is_drill: boolean;
  is_workout?: boolean;
  warnings?: string[];
  seat: number;
  drivers: Driver[];
  camera: CameraSettings;
}

export interface Status {
  type: "status";
  stage: "watching" | "held" | "lead_in" | "playing" | "finished" | "searching" | "showing";
  headline: string;
  outcome: string | null;
  success: boolean;
  /** On the last attempt, until the next begins. */
  feedback?: { grade: string; advice: string; success: boolean; is_of_this_drill: boolean };
  /** Whether each attempt at this drill succeeded. */
  run?: boolean[];
  workout?: string[];
  /** In a workout that adapts. */
  level?: string | null;
  is_over?: boolean;
}

export interface Body {
  location: Triple;
  rotation: [number, number, number, number];
  velocity: Triple;
}

export interface Car extends Body {
  boost: number;
  boosting: boolean;
  on_ground: boolean;
  supersonic: boolean;
}

export interface Bodies {
  ball: Body | null;
  /** By seat. */
  cars: (Car | null)[];
}

export interface State extends Bodies {
  type: "state";
  /** In milliseconds on the program's clock, as is the length of a tick. */
  time: number;
  tick_time: number;
  /** The number of the last input that it has taken into account. */
  input: number;
  /** Another whenever the bodies have jumped to new places. */
  take: number;
  pads_away: number[];
  recorded?: Bodies & { has_ended: boolean };
  /** While a win is shown. */
  pressed?: Controls;
}

export type Incoming = Scene | Status | State | { type: "notice"; text: string };

export interface Controls {
  throttle: number;
  steer: number;
  pitch: number;
  yaw: number;
  roll: number;
  jump: boolean;
  boost: boolean;
  handbrake: boolean;
}

interface Options {
  speed: number;
  mirror: boolean;
  variation: number;
  opponents: string;
  teammates: string;
  skill: string;
  dodge_dead_zone: number;
  adapt: boolean;
  lead_in: boolean;
}

export type Outgoing =
  | ({ type: "input"; number: number } & Controls)
  | ({ type: "options" } & Options)
  | { type: "pause" | "resume" | "reset" | "watch" | "show" | "skip" };
