// For tools/readme_picture.py: a clock that stands still between two frames, however long each
// takes to draw. It comes after virtual_player.mjs.

let now = 0;
let requests = 0;
const waiting = new Map();
performance.now = () => now;
window.requestAnimationFrame = (draw) => {
  waiting.set(++requests, draw);
  return requests;
};
window.cancelAnimationFrame = (request) => waiting.delete(request);

// The program's clock cannot be stopped. So while `tape` is a list, its messages reach only the
// virtual player, and wait there for the page's clock.
window.tape = undefined;
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", (event) => {
      const message = JSON.parse(event.data);
      if (window.tape && event.isTrusted) {
        window.tape.push(message);
        event.stopImmediatePropagation();
      } else if (message.type === "state") now = message.time;
    });
  }
};

/** Lets so many milliseconds pass, and draws one frame. */
window.advance = (milliseconds) => {
  const end = now + milliseconds;
  while (window.tape?.length && (window.tape[0].time ?? now) <= end) {
    const data = JSON.stringify(window.tape.shift());
    window.socket.dispatchEvent(new MessageEvent("message", { data }));
  }
  now = end;
  const draws = [...waiting.values()];
  waiting.clear();
  for (const draw of draws) draw(now);
};
