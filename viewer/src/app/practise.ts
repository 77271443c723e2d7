// The Practise button, which does whatever way the player has chosen.

import { make } from "../shell/dom";
import { call, type Drills, driveAddress, type Practised } from "./api";
import { writeTraining } from "./custom_training";
import { link, tell, withWarnings } from "./parts";
import { wayButton, wayToPractise } from "./ways";

export async function drive(drills?: Drills | Practised): Promise<void> {
  location.assign(driveAddress(drills));
}

async function handToPlugin(drills: Drills | Practised): Promise<void> {
  const answer = await call<{ message: string; warnings?: string[]; is_new_single?: boolean }>(
    "practise",
    drills,
  );
  const where = answer.is_new_single ? [link("#drills/single", "Show it in Drills")] : [];
  tell(withWarnings(answer.message, answer.warnings), false, ...where);
}

export async function practise(drills: Drills | Practised): Promise<void> {
  const way = await wayToPractise();
  if (way) await { here: drive, training: writeTraining, plugin: handToPlugin }[way](drills);
}

/** Joins a Practise button to the one that changes its way. */
export function withWays(start: HTMLElement, { isInRow = false } = {}): HTMLElement {
  return make("span.practise", start, wayButton(!isInRow));
}
