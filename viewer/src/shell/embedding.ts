// What a viewer tells the app, when it is shown inside it.

export interface Clip {
  first: number;
  last: number;
  driver: number;
}

export type ClipUse = "practise" | "change_way" | "add";

/** Without an action, it only says which clip is chosen now. */
export type ViewerMessage = { key: string } | { action?: ClipUse; clip?: Clip };

export function isInApp(): boolean {
  return location.protocol === "http:" && window.frameElement !== null;
}

export function tellApp(message: ViewerMessage): void {
  parent.postMessage(message, location.origin);
}
