// Every sound is made here, from noise and tones.

import type { State } from "./protocol";
import { distance } from "./states";

class Synthesiser {
  readonly context = new AudioContext({ latencyHint: "interactive" });
  readonly volume = new GainNode(this.context);
  readonly boost = new GainNode(this.context, { gain: 0 });
  private readonly noise = this.context.createBuffer(1, 48_000, 48_000);

  constructor() {
    const samples = this.noise.getChannelData(0);
    samples.set(samples.map(() => 2 * Math.random() - 1));
    this.volume.connect(this.context.destination);
    this.boost.connect(this.volume);
    this.hiss(700, this.boost).start();
  }

  tone(from: number, to: number, loudness: number, seconds: number, delay = 0): void {
    const start = this.context.currentTime + delay;
    const wave = new OscillatorNode(this.context, { type: "triangle" });
    wave.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    wave.connect(this.fading(loudness, start, seconds));
    wave.start(start);
    wave.stop(start + seconds);
  }

  burst(frequency: number, loudness: number, seconds: number): void {
    const start = this.context.currentTime;
    const source = this.hiss(frequency, this.fading(loudness, start, seconds));
    source.start(start);
    source.stop(start + seconds);
  }

  private hiss(frequency: number, output: AudioNode): AudioBufferSourceNode {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
    source.connect(new BiquadFilterNode(this.context, { frequency })).connect(output);
    return source;
  }

  private fading(loudness: number, start: number, seconds: number): AudioNode {
    const fade = new GainNode(this.context);
    fade.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + seconds);
    fade.connect(this.volume);
    return fade;
  }
}

export class Sound {
  private synthesiser: Synthesiser | undefined;
  private lastHit = 0;

  /** A browser allows sound only after the player has pressed something. */
  allow(volume: number): void {
    this.synthesiser ??= new Synthesiser();
    this.synthesiser.volume.gain.value = volume;
    this.synthesiser.context.resume().catch(() => {});
  }

  /** For what happened from one tick to the next. */
  follow(before: State | undefined, state: State, seat: number): void {
    const [car, earlier] = [state.cars[seat], before?.cars[seat]];
    if (car?.boosting !== earlier?.boosting) this.setBoost(Boolean(car?.boosting));
    if (before?.take !== state.take || !car || !earlier) return;
    if (car.boost > earlier.boost + 1) this.synthesiser?.tone(700, 1_400, 0.12, 0.12);
    if (!before.ball || !state.ball) return;
    const change = distance(before.ball.velocity, state.ball.velocity);
    const isStart =
      Math.hypot(...before.ball.velocity) < 10 && Math.hypot(...earlier.velocity) < 20;
    if (change < 200 || isStart || Math.abs(state.time - this.lastHit) < 60) return;
    this.lastHit = state.time;
    const nearness = 1_500 / (1_500 + distance(car.location, state.ball.location));
    const loudness = Math.min(1, 0.15 + change / 2_500) * nearness;
    this.synthesiser?.tone(190, 55, loudness, 0.18);
    this.synthesiser?.burst(900 + change, loudness * 0.6, 0.07);
  }

  verdict(outcome: string, success: boolean): void {
    if (["goal", "conceded", "demolished"].includes(outcome))
      this.synthesiser?.burst(500, 0.9, 0.9);
    (success ? [523, 659, 784] : [220, 175]).forEach((pitch, index) => {
      this.synthesiser?.tone(pitch, pitch, 0.25, 0.35, 0.1 * index);
    });
  }

  setBoost(isOn: boolean): void {
    const { boost, context } = this.synthesiser ?? {};
    boost?.gain.setTargetAtTime(isOn ? 0.35 : 0, context?.currentTime ?? 0, 0.03);
  }
}
