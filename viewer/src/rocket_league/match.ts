// The match as src/rocket_league/page/match_page.cpp lays it out. Positions count frames from 0.

import { Quaternion, Vector3 } from "three";
import { type Changes, countUpTo, type Heading, type Span } from "../shell/data";

export interface Player {
  id: number;
  name: string;
  team: number;
}

interface Board {
  score: [number, number];
  clock: string;
  phase: string;
}

export interface Moment {
  at: number;
  lead_in: number;
  kind: string;
  team: number | null;
  text: string;
  player: number | null;
}

/** A stretch of frames on which a body exists. */
interface Track {
  player: number | null;
  frames: Span;
  first_row: number;
}

export interface Field {
  /** One team's half from above, from the halfway line and back to it. */
  half_outline: [number, number][];
  /** Absent if the map's shape is unknown. The outline is then only a floor under the play. */
  height?: number;
  goal?: { half_width: number; height: number; depth: number };
  /** The radius of the curve from the floor to the walls. */
  ramp?: number;
  hoop?: { y: number; radius: number; height: number };
  tiles?: { radius: number; centres: [number, number][] };
  not_drawn: string;
}

export interface Ball {
  shape: string;
  radius: number;
  height: number;
}

export interface MatchData extends Heading {
  field: Field;
  ball: Ball;
  is_drill: boolean;
  command: string;
  focus: number;
  followed: number | null;
  camera: "overhead" | "follow";
  players: Player[];
  frames: number[];
  times: number[];
  /** Without the time that was not recorded. */
  play_times: number[];
  scene_starts: number[];
  missing: Span[];
  /** Each team's chance of a goal in percent, on every `step`th frame. */
  danger: { step: number; blue: number[]; orange: number[] } | null;
  boards: Changes<Board>;
  moments: Moment[];
  /** What can be cut: from any of these starts to any later one of those ends. */
  clips: { player: number; starts: Span; ends: Span }[];
  clip_rule: string;
  pads: { x: number; y: number; big: boolean; away: Span[] }[];
  tracks: Track[];
}

export const flags = { handbrake: 1, boosting: 2, jumping: 4, has_flip: 8, recorded: 16 };

/** In a right-handed space: the game's y is negated. */
export interface Body {
  /** Null for a ball. */
  player: Player | null;
  position: Vector3;
  rotation: Quaternion;
  trail: Vector3[];
  speed: number;
  boost: number | null;
  throttle: number;
  steer: number;
  flags: number;
  /** Estimated. Null in a scenario that has none. */
  air: { pitch: number; yaw: number; roll: number } | null;
}

const rowLength = 15;
export const trailLength = 30;

export class Match {
  readonly last: number;

  constructor(
    readonly data: MatchData,
    private readonly rows: Int16Array,
  ) {
    this.last = data.frames.length - 1;
  }

  advance(position: number, seconds: number): number {
    const times = this.data.play_times;
    const length = (index: number) => (times[index + 1] ?? Infinity) - (times[index] ?? 0);
    const from = Math.floor(position);
    if (from >= this.last) return this.last;
    const time = (times[from] ?? 0) + (position - from) * length(from) + seconds;
    const to = countUpTo(times, time) - 1;
    return to + (time - (times[to] ?? 0)) / length(to);
  }

  sceneAround(index: number): Span {
    const starts = this.data.scene_starts;
    const next = countUpTo(starts, index);
    return [starts[next - 1] ?? 0, starts[next] ?? this.last + 1];
  }

  bodiesAt(position: number): Body[] {
    const index = Math.floor(position);
    const [sceneStart, sceneEnd] = this.sceneAround(index);
    return this.data.tracks.flatMap(({ player, frames: [first, end], first_row }) => {
      if (index < first || index >= end) return [];
      const row = first_row + index - first;
      const next = index + 1 < Math.min(end, sceneEnd) ? row + 1 : row;
      const here = this.position(row).lerp(this.position(next), position - index);
      const past = Math.min(trailLength - 1, index - Math.max(first, sceneStart) + 1);
      return {
        player: this.data.players.find(({ id }) => id === player) ?? null,
        position: here,
        rotation: this.rotation(row).slerp(this.rotation(next), position - index),
        trail: [here, ...Array.from({ length: past }, (_, back) => this.position(row - back))],
        speed: this.cell(row, 7),
        boost: this.cell(row, 8) < 0 ? null : this.cell(row, 8),
        throttle: this.cell(row, 9) / 100,
        steer: this.cell(row, 10) / 100,
        flags: this.cell(row, 11),
        air: this.airInputs(row),
      };
    });
  }

  /** The player's car as it last was, for a camera that follows it through its demolition. */
  lastCarOf(player: number | null, position: number): Body | undefined {
    const [sceneStart] = this.sceneAround(Math.floor(position));
    const track = this.data.tracks.findLast(
      ({ player: driver, frames: [, end] }) =>
        driver === player && end > sceneStart && end <= position,
    );
    return track && this.bodiesAt(track.frames[1] - 1).find((body) => body.player?.id === player);
  }

  private cell(row: number, column: number): number {
    return this.rows[row * rowLength + column] ?? 0;
  }

  private airInputs(row: number): Body["air"] {
    const input = (column: number) => this.cell(row, column) / 20;
    return input(12) > 1 ? null : { pitch: input(12), yaw: input(13), roll: input(14) };
  }

  private position(row: number): Vector3 {
    return new Vector3(this.cell(row, 0), -this.cell(row, 1), this.cell(row, 2));
  }

  private rotation(row: number): Quaternion {
    const part = (column: number) => this.cell(row, column);
    return new Quaternion(-part(3), part(4), -part(5), part(6)).normalize();
  }
}
