import { make } from "../shell/dom";
import { call } from "./api";
import { keepFresh, undoButton } from "./changes";
import { action, empty, type Screen } from "./parts";

export async function showLosses({ element, signal }: Screen): Promise<void> {
  const rows = make(".scroller.narrow");
  element.append(rows);
  let count = 100;
  const show = async () => {
    const { losses } = await call<{ losses: { id: string; label: string }[] }>("losses", { count });
    const more = action("Show older ones", "Show older ones", () => {
      count *= 2;
      return show();
    });
    const lines = losses.map(({ id, label }) => {
      const time = new Date(Number(id) / 1000).toLocaleString([], {
        dateStyle: "medium",
        timeStyle: "short",
      });
      return make(
        ".row.loss",
        make("span", label),
        make("time.muted", time),
        undoButton(id, label),
      );
    });
    rows.replaceChildren(
      ...(lines.length
        ? lines
        : [empty("Nothing to undo", "Whatever you remove or overwrite is listed here.")]),
      lines.length === count ? more : "",
    );
  };
  await keepFresh("drills", signal, show);
}
