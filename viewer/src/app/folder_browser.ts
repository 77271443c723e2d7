import { button, make } from "../shell/dom";
import { call } from "./api";
import { action, counted, primary, report } from "./parts";

interface Folder {
  folder: string;
  parent: string;
  replays: number;
  drives: string[];
  folders: { name: string; path: string }[];
}

export async function browseForFolder(choose: (folder: string) => Promise<void>): Promise<void> {
  const dialog = Object.assign(document.createElement("dialog"), { className: "browser" });
  const show = async (wanted?: string) => {
    const { folder, parent, replays, drives, folders } = await call<Folder>("browse", {
      folder: wanted,
    });
    const entry = (name: string, path: string) =>
      button(name, `Open ${name}`, () => show(path).catch(report));
    const add = action("Add this folder", "Add this folder", () =>
      choose(folder).then(() => dialog.close()),
    );
    dialog.replaceChildren(
      make("code", folder),
      make(
        ".line",
        parent !== folder ? entry("Up", parent) : "",
        ...drives.map((drive) => entry(drive, drive)),
      ),
      make(
        ".scroller",
        ...folders
          .filter(({ name }) => !name.startsWith("$"))
          .map(({ name, path }) => entry(name, path)),
      ),
      make(
        "p.muted",
        `It has ${counted(replays, "replay")}, and the folders in it are searched too.`,
      ),
      make(
        ".line",
        primary(add),
        button("Cancel", "Cancel", () => dialog.close()),
      ),
    );
  };
  await show();
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
