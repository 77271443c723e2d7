// From the program's ticks to a picture at any time, so that motion is smooth at any frame rate.

import type { Bodies, Body, State, Triple } from "./protocol";

function mixed<Numbers extends number[]>(from: Numbers, to: Numbers, share: number): Numbers {
  return from.map((value, axis) => value + ((to[axis] ?? value) - value) * share) as Numbers;
}

export function distance([x, y, z]: Triple, other: Triple): number {
  return Math.hypot(x - other[0], y - other[1], z - other[2]);
}

function bodyBetween<Kind extends Body>(
  from: Kind | null | undefined,
  to: Kind | null,
  share: number,
): Kind | null {
  // A car that is put back on its recorded path jumps there.
  const longestStep = 200;
  if (!from || !to || distance(from.location, to.location) > longestStep) return to;
  const agreement = from.rotation.reduce((sum, part, at) => sum + part * (to.rotation[at] ?? 0), 0);
  const nearer =
    agreement < 0 ? mixed<Body["rotation"]>([0, 0, 0, 0], from.rotation, -1) : from.rotation;
  return {
    ...to,
    location: mixed(from.location, to.location, share),
    rotation: mixed(nearer, to.rotation, share),
    velocity: mixed(from.velocity, to.velocity, Math.min(share, 1)),
  };
}

function bodiesBetween(from: Bodies, to: Bodies, share: number): Bodies {
  return {
    ball: bodyBetween(from.ball, to.ball, share),
    cars: to.cars.map((car, seat) => bodyBetween(from.cars[seat], car, share)),
  };
}

/** A share above 1 goes on beyond the later state. */
function stateBetween(from: State, to: State, share: number): State {
  if (from.take !== to.take) return to;
  const recorded =
    from.recorded && to.recorded
      ? { ...to.recorded, ...bodiesBetween(from.recorded, to.recorded, share) }
      : to.recorded;
  return { ...to, ...bodiesBetween(from, to, share), recorded };
}

export class RecentStates {
  private states: State[] = [];
  /** From the program's clock to the page's, going by the states that came soonest. */
  private offset = Infinity;

  get newest(): State | undefined {
    return this.states.at(-1);
  }

  add(state: State, arrival: number): void {
    // It can only drift upwards slowly, so that one late message does not shake the picture.
    const drift = 0.002;
    this.offset = Math.min(this.offset + drift, arrival - state.time);
    this.states = [...this.states.slice(-7), state];
  }

  /** One tick in the past, where there is a state to each side. */
  at(now: number, isPaused: boolean): State | undefined {
    const newest = this.newest;
    if (!newest || isPaused) return newest;
    const time = now - this.offset - newest.tick_time;
    const later = this.states.findIndex((state) => state.time >= time);
    const next = later < 0 ? this.states.length - 1 : later;
    const [from, to] = [this.states[next - 1], this.states[next] ?? newest];
    if (!from) return to;
    const mostTicksAhead = 3;
    const share = 1 + (time - to.time) / to.tick_time;
    return stateBetween(from, to, Math.max(0, Math.min(share, 1 + mostTicksAhead)));
  }
}

/** The ticks of one attempt, to be played again. */
export class Attempt {
  private readonly states: State[] = [];

  get isEmpty(): boolean {
    return this.states.length < 2;
  }

  add(state: State): void {
    const aMinute = 7_200;
    if (this.states.length < aMinute) this.states.push(state);
  }

  /** Undefined after its end. */
  at(ticks: number): State | undefined {
    const [from, to] = [this.states[Math.floor(ticks)], this.states[Math.floor(ticks) + 1]];
    return from && to && stateBetween(from, to, ticks % 1);
  }
}
