// How attempts and their successes are shown.

import { make } from "../shell/dom";
import { counted } from "./parts";

export interface Attempts {
  attempts: number;
  successes: number;
}

export function totalOf(all: Attempts[]): Attempts {
  return {
    attempts: all.reduce((sum, each) => sum + each.attempts, 0),
    successes: all.reduce((sum, each) => sum + each.successes, 0),
  };
}

export function shareOf({ attempts, successes }: Attempts): string {
  return `${Math.round((100 * successes) / Math.max(attempts, 1))}%`;
}

export function inWords({ attempts, successes }: Attempts): string {
  return `${successes.toLocaleString("en")} of ${counted(attempts, "attempt")}`;
}

export function tile(heading: string, figure: string, detail: string): HTMLElement {
  return make(".tile", make("span.muted", heading), make("b", figure), detail);
}

export function successTile(heading: string, attempts: Attempts): HTMLElement {
  return tile(heading, shareOf(attempts), inWords(attempts));
}
