// The stick and the buttons of the win that is shown.

import { make } from "../shell/dom";
import type { Controls } from "./protocol";

const least = 0.1;
const buttons: [string, (pressed: Controls, isOnGround: boolean) => boolean][] = [
  ["Forwards", ({ throttle }) => throttle > least],
  ["Backwards", ({ throttle }) => throttle < -least],
  ["Boost", ({ boost }) => boost],
  ["Jump", ({ jump }) => jump],
  ["Roll left", ({ roll }, isOnGround) => !isOnGround && roll < -least],
  ["Roll right", ({ roll }, isOnGround) => !isOnGround && roll > least],
  ["Powerslide", ({ handbrake }) => handbrake],
];

export class InputDisplay {
  private readonly knob = make("i");
  private readonly lamps = buttons.map(([label]) => make("span", label));
  readonly element = Object.assign(
    make(".inputs", make(".stick", this.knob), make(".lamps", ...this.lamps)),
    { hidden: true },
  );

  /** Undefined hides it. */
  show(pressed: Controls | undefined, isOnGround: boolean): void {
    if (this.element.hidden !== !pressed) this.element.hidden = !pressed;
    if (!pressed) return;
    // A stick that is pulled back lifts the nose.
    const [right, back] = isOnGround ? [pressed.steer, 0] : [pressed.yaw, pressed.pitch];
    this.knob.style.translate = `${2 * right}em ${2 * back}em`;
    buttons.forEach(([, isDown], index) => {
      this.lamps[index]?.classList.toggle("lit", isDown(pressed, isOnGround));
    });
  }
}
