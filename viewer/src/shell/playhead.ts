import { clamp } from "./data";

/** How positions, which are frames or steps from 0, relate to time and to their names. */
export interface Track {
  last: number;
  advance(position: number, seconds: number): number;
}

export const speeds = [0.1, 0.25, 0.5, 1, 2, 4, 8];

/** The position being shown. It lies between two frames only while playing. */
export class Playhead {
  position = 0;
  playing = false;
  speed = 1;
  private readonly listeners: (() => void)[] = [];
  private request = 0;

  constructor(readonly track: Track) {}

  get index(): number {
    return Math.floor(this.position);
  }

  listen(listener: () => void): void {
    this.listeners.push(listener);
  }

  refresh(): void {
    for (const listener of this.listeners) listener();
  }

  seek(position: number): void {
    this.position = clamp(position, 0, this.track.last);
    this.refresh();
  }

  pauseAt(index: number): void {
    cancelAnimationFrame(this.request);
    this.playing = false;
    this.seek(index);
  }

  /** Goes to the nearest of the sorted positions in that direction, if there is one. */
  skip(stops: number[], direction: 1 | -1): void {
    const stop =
      direction > 0 ? stops.find((at) => at > this.index) : stops.findLast((at) => at < this.index);
    if (stop !== undefined) this.pauseAt(stop);
  }

  changeSpeed(notches: number): void {
    this.speed = speeds[speeds.indexOf(this.speed) + notches] ?? this.speed;
    this.refresh();
  }

  toggle(): void {
    if (this.playing) {
      this.pauseAt(this.index);
      return;
    }
    this.playing = true;
    this.seek(this.position >= this.track.last ? 0 : this.position);
    this.animate(performance.now());
  }

  private animate(since: number): void {
    this.request = requestAnimationFrame((now) => {
      const seconds = clamp((now - since) / 1000, 0, 0.25); // a hidden tab does not run on
      const next = this.track.advance(this.position, seconds * this.speed);
      if (next >= this.track.last) {
        this.pauseAt(next);
        return;
      }
      this.seek(next);
      this.animate(now);
    });
  }
}
