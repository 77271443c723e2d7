import type { Incoming, Outgoing } from "./protocol";

interface Listener {
  onOpen(): void;
  onMessage(message: Incoming): void;
  onLoss(): void;
}

/** The socket to one drive. The program pauses the drive whenever the connection ends. */
export class Connection {
  private socket: WebSocket | undefined;

  constructor(
    private readonly drive: string,
    private readonly listener: Listener,
  ) {}

  get isOpen(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  open(): void {
    if (this.socket) return;
    const address = new URL(`drive/${this.drive}`, location.href);
    address.protocol = "ws:";
    this.socket = new WebSocket(address);
    this.socket.addEventListener("open", () => this.listener.onOpen());
    this.socket.addEventListener("message", ({ data }) =>
      this.listener.onMessage(JSON.parse(data)),
    );
    this.socket.addEventListener("close", () => {
      this.socket = undefined;
      this.listener.onLoss();
    });
  }

  send(message: Outgoing): void {
    if (this.isOpen) this.socket?.send(JSON.stringify(message));
  }
}
