import { make, setText } from "../shell/dom";
import { callUntilRead, type Indexed, type Row } from "./api";
import { keepFresh } from "./changes";
import {
  counted,
  LongList,
  link,
  noReplays,
  progressBar,
  rememberedField,
  reuser,
  type Screen,
  setProgress,
} from "./parts";

function cellsOf(row: Row): HTMLElement[] {
  if (row.error !== undefined) {
    return [make("span.date", row.file_name), make("span.wide.error", row.error)];
  }
  if (row.steps !== undefined) {
    return [
      make("span.date", row.file_name),
      make("span.wide.muted", `Ultima Online, ${counted(row.steps, "step")}`),
    ];
  }
  const notes = [
    row.marks ? counted(row.marks, "mark") : "",
    row.is_damaged ? "damaged" : row.warnings?.length ? "has a warning" : "",
    row.side_is_guess ? "your side is a guess" : "",
  ];
  return [
    make("span.date", row.date || row.file_name),
    make(`span.result.${row.result || "unknown"}`, `${row.result} ${row.score}`),
    make("span.playlist", [row.playlist, row.name || row.map].filter(Boolean).join(" · ")),
    make(
      "span.names",
      row.team?.join(", ") ?? "",
      make("span.muted", ` against ${row.opponents?.join(", ") || "nobody"}`),
    ),
    make("span.marks", notes.filter(Boolean).join(", ")),
  ];
}

function rowOf(row: Row): HTMLElement {
  const address = `#${row.steps === undefined ? "match" : "watch"}/${row.file}`;
  const element = row.error === undefined ? link(address) : make("div");
  element.className = "row match";
  element.title = [row.file_name, ...(row.warnings ?? [])].join("\n");
  element.append(...cellsOf(row));
  return element;
}

function textOf({ file_name, name, playlist, map, date, team = [], opponents = [] }: Row): string {
  return [file_name, name, playlist, map, date, ...team, ...opponents].join("\n").toLowerCase();
}

function countOf({ next, total }: Indexed, listed: number, shown: number): string {
  if (next < total) return `Reading ${next} of ${counted(total, "replay")}`;
  const copies =
    total > listed ? `, and ${counted(total - listed, "copy", "copies")} not listed` : "";
  return `${shown < listed ? `${shown} of ` : ""}${counted(listed, "replay")}${copies}`;
}

export async function showMatches({ element, signal }: Screen): Promise<void> {
  const [count, bar] = [make("span.muted"), progressBar()];
  const filter = rememberedField("matches", "Player, playlist, map or date", "search");
  const list = new LongList(rowOf);
  const content = make(".scroller");
  const nothing = noReplays();
  element.append(make(".toolbar", filter, count, bar), content);

  let answer = { next: 0, total: 0, rows: [] as Row[] };
  const reuse = reuser<Row>();
  const show = () => {
    const wanted = filter.value.trim().toLowerCase();
    const rows = answer.rows.filter((row) => !wanted || textOf(row).includes(wanted));
    list.show(rows.map(reuse));
    const child = answer.total ? list.element : nothing;
    if (child.parentElement !== content) content.replaceChildren(child);
    setText(count, countOf(answer, answer.rows.length, rows.length));
    setProgress(bar, answer.next, answer.total);
  };
  filter.addEventListener("input", show);
  await keepFresh("replays", signal, () =>
    callUntilRead<typeof answer>(
      "matches",
      {},
      () => !signal.aborted,
      (newest) => {
        answer = newest;
        show();
      },
    ),
  );
}
