import { make, setText } from "../shell/dom";
import { call, type Row } from "./api";
import {
  counted,
  empty,
  field,
  LongList,
  link,
  progressBar,
  type Screen,
  setProgress,
} from "./parts";

// Kept from one visit of this screen to the next.
const known = new Map<string, Row>();

function cellsOf(row: Row): HTMLElement[] {
  if (row.error !== undefined) {
    return [
      make("span.date", row.file_name),
      make("span.wide.error", `Cannot be read: ${row.error}`),
    ];
  }
  if (row.steps !== undefined) {
    return [
      make("span.date", row.file_name),
      make("span.wide.muted", `Ultima Online, ${counted(row.steps, "step")}`),
    ];
  }
  const notes = [
    row.marks ? counted(row.marks, "mark") : "",
    row.is_damaged ? "damaged" : "",
    row.side_is_guess ? "your side is a guess" : "",
  ];
  return [
    make("span.date", row.date || row.file_name),
    make(`span.result.${row.result || "unknown"}`, `${row.result} ${row.score}`),
    make("span.playlist", [row.playlist, row.name].filter(Boolean).join(" · ")),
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

function textOf({ file_name, name, playlist, date, team = [], opponents = [] }: Row): string {
  return [file_name, name, playlist, date, ...team, ...opponents].join("\n").toLowerCase();
}

export async function showMatches({ element, signal }: Screen): Promise<void> {
  const { files } = await call<{ files: string[] }>("matches");
  if (!files.length) {
    element.append(
      empty(
        "No replays yet",
        "Save a replay at the end of a match, drop one on this page, or ",
        link("#setup", "choose their folder"),
        ".",
      ),
    );
    return;
  }
  const [count, bar, filter] = [
    make("span.muted"),
    progressBar(),
    field("Player, playlist or date", "", "search"),
  ];
  const list = new LongList(rowOf);
  element.append(make(".toolbar", filter, count, bar), make(".scroller", list.element));

  const refresh = () => {
    const rows = files.flatMap((file) => known.get(file) ?? []);
    const wanted = filter.value.trim().toLowerCase();
    list.show(
      rows
        .filter((row) => !wanted || textOf(row).includes(wanted))
        .sort(
          (a, b) =>
            Number((a.date ?? "") < (b.date ?? "")) - Number((a.date ?? "") > (b.date ?? "")),
        ),
    );
    const total = counted(files.length, "replay");
    setText(count, rows.length < files.length ? `Reading ${rows.length} of ${total}` : total);
    setProgress(bar, rows.length, files.length);
  };
  filter.addEventListener("input", refresh);
  refresh();

  // The first answer is short, so that it comes at once.
  for (let batch = 20; !signal.aborted; batch = 200) {
    const missing = files.filter((file) => !known.has(file)).slice(0, batch);
    if (!missing.length) return;
    const { rows } = await call<{ rows: Row[] }>("rows", {
      files: missing.map((file) => ({ file })),
    });
    for (const row of rows) known.set(row.file, row);
    refresh();
  }
}
