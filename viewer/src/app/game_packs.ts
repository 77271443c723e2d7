// The packs of the game's own Custom Training, of which a player can have hundreds.

import type { GamePack } from "./api";
import { counted } from "./parts";

export function gamePackChooser(
  packs: GamePack[],
  shown: string | undefined,
  choose: (file: string) => void,
): HTMLElement {
  const chooser = document.createElement("select");
  chooser.ariaLabel = "The game's training packs";
  chooser.append(
    Object.assign(new Option(`The game's packs (${packs.length})`, "", true), { hidden: true }),
  );
  for (const tab of new Set(packs.map((pack) => pack.tab))) {
    const options = packs
      .filter((pack) => pack.tab === tab)
      .sort((one, other) => one.title.localeCompare(other.title))
      .map(({ file, title, shots, error }) => {
        const size = error ? "damaged" : counted(shots ?? 0, "shot");
        return new Option(`${title} · ${size}`, file);
      });
    const group = Object.assign(document.createElement("optgroup"), { label: tab || "Files" });
    group.append(...options);
    chooser.append(group);
  }
  const isShown = packs.some(({ file }) => file === shown);
  chooser.value = isShown && shown ? shown : "";
  chooser.classList.toggle("shown", isShown);
  chooser.addEventListener("change", () => choose(chooser.value));
  return chooser;
}
