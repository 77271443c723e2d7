// Titles and notes, which are saved while they are typed.

import { make, setText } from "../shell/dom";
import { call } from "./api";
import { undoButton } from "./changes";
import { report, tell } from "./parts";

interface Changed {
  file: string;
  replaced?: string;
  undo?: string | null;
}

// Changes go out one at a time, so that they arrive in their order.
let lastChange: Promise<unknown> = Promise.resolve();

export function change(parameters: object): Promise<Changed> {
  const sent = lastChange.then(() => call<Changed>("change_pack", parameters));
  lastChange = sent.catch(() => {});
  return sent;
}

export function allChanges(): Promise<unknown> {
  return lastChange;
}

/** What has been typed and not saved, by where it belongs. It outlives its field. */
const unsaved = new Map<string, string>();
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());

export function savedText<Name extends "title" | "note">(
  owner: Record<Name, string>,
  name: Name,
  label: string,
  place: { file: string; id?: string } | undefined,
): HTMLElement {
  const key = JSON.stringify([place, name]);
  const input = Object.assign(document.createElement(name === "note" ? "textarea" : "input"), {
    value: unsaved.get(key) ?? owner[name],
    placeholder: label,
    ariaLabel: label,
    readOnly: !place,
    maxLength: 1000,
    rows: 1,
  });
  const state = make("small.muted", unsaved.has(key) ? "Not saved" : "");
  let timer: number | undefined;
  let draft: string | undefined;

  const save = async () => {
    clearTimeout(timer);
    const text = unsaved.get(key);
    if (text === undefined) return;
    const [expected, earlierDraft] = [draft ?? owner[name], draft];
    draft = text;
    try {
      const { replaced, undo } = await change({ ...place, [name]: text, draft: earlierDraft });
      owner[name] = text;
      if (unsaved.get(key) === text) unsaved.delete(key);
      if (!unsaved.has(key)) setText(state, "Saved");
      if (undo && replaced !== expected) {
        tell(
          `This replaced "${replaced}", which was typed elsewhere.`,
          true,
          undoButton(undo, label),
        );
      }
    } catch (error) {
      draft = earlierDraft;
      setText(state, "Not saved");
      report(error);
    }
  };
  input.addEventListener("input", () => {
    unsaved.set(key, input.value);
    setText(state, "Saving…");
    clearTimeout(timer);
    timer = window.setTimeout(save, 250);
  });
  input.addEventListener("blur", () => {
    save();
    draft = undefined;
  });
  return make(".saved", input, state);
}
