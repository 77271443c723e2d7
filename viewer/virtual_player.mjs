// For tests and benchmarks: a gamepad that a script holds, and the messages that the page has had.

window.pad = {
  connected: true,
  buttons: Array.from({ length: 17 }, () => ({ value: 0 })),
  axes: [0, 0, 0, 0],
};
navigator.getGamepads = () => [window.pad];

window.seen = {};
window.onState = () => {};
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    window.socket = this;
    this.addEventListener("message", ({ data }) => {
      const message = JSON.parse(data);
      window.seen[message.type] = message;
      if (message.type === "state") window.onState(message);
    });
  }
};

/** Drives after the ghost of the recorded car, and jumps when that does. */
window.shoot = () => {
  window.onState = ({ cars, recorded }) => {
    const [car, ghost] = [cars[seen.scene.seat], recorded.cars[seen.scene.seat]];
    for (const button of pad.buttons) button.value = 0;
    pad.axes[0] = 0;
    if (seen.status.headline.startsWith("Ready")) pad.buttons[7].value = 1;
    if (!car || !ghost || seen.status.stage !== "playing") return;
    const ahead = (body, axis) => body.location[axis] + 0.3 * body.velocity[axis];
    const [dx, dy] = [0, 1].map((axis) => ahead(ghost, axis) - car.location[axis]);
    const [x, y, z, w] = car.rotation;
    const turn = Math.atan2(dy, dx) - Math.atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z));
    const steer = 3 * Math.atan2(Math.sin(turn), Math.cos(turn));
    const lag = Math.hypot(dx, dy) - 0.3 * Math.hypot(car.velocity[0], car.velocity[1]);
    if (car.on_ground) pad.axes[0] = Math.max(-1, Math.min(1, steer + 0.2 * Math.sign(steer)));
    pad.buttons[7].value = lag > -10 ? 1 : 0.05;
    pad.buttons[1].value = Number(lag > 25);
    pad.buttons[0].value = Number(ghost.velocity[2] > 200);
  };
};

window.letGo = () => {
  window.onState = () => {};
  for (const button of pad.buttons) button.value = 0;
  pad.axes.fill(0);
};
