// "More like this": the player's plays that began most like one, and how each turned out.

import { make } from "../shell/dom";
import { callUntilRead, type Indexed, type Play } from "./api";
import { counted, empty, progressBar, type Screen, setProgress } from "./parts";
import { PlayViewer } from "./plays";

interface Similar extends Indexed {
  /** The rest is missing until its replay has been read. */
  moment?: Play;
  matches: number;
  plays: (Play & { is_mirrored: boolean })[];
}

const outcomes = new Map([
  ["goal", "a goal for you"],
  ["conceded", "a goal against"],
  ["saved", "saved"],
  ["missed", "missed"],
  ["won", "won"],
  ["lost", "ball lost"],
  ["drawn", "even"],
  ["kept", "ball kept"],
]);

function outcomeOf({ result }: Play): string {
  return outcomes.get(result ?? "") ?? "no clear outcome";
}

function tallyOf(plays: Play[]): string {
  const counts = new Map<string, number>();
  for (const outcome of plays.map(outcomeOf)) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  const parts = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([outcome, count]) => `${outcome} (${count})`);
  return `How they turned out: ${parts.join(", ")}.`;
}

export async function showSimilar({ element, signal, argument }: Screen): Promise<void> {
  const given = Object.fromEntries(new URLSearchParams(argument));
  const viewer = new PlayViewer(signal, () => given.player ?? "");
  const [list, bar] = [make(".scroller"), progressBar()];
  element.append(make(".split.review", make(".side", bar, list), viewer.element));

  const show = ({ moment, matches, plays, next, total }: Similar) => {
    setProgress(bar, next, total);
    if (!moment) return;
    const rows = plays.map((play) =>
      viewer.rowOf(
        play,
        [outcomeOf(play), play.date, ...(play.is_mirrored ? ["mirrored"] : [])].join(" · "),
      ),
    );
    list.replaceChildren(
      make("h2", "This play"),
      viewer.rowOf(moment),
      make("h2", `The most alike in ${counted(matches, "match", "matches")}`),
      rows.length
        ? make("p.muted", tallyOf(plays))
        : empty("Nothing comes close", "The more replays you save, the more there is to compare."),
      ...rows,
    );
  };
  await callUntilRead(
    "similar",
    { ...given, frame: Number(given.frame) },
    () => !signal.aborted,
    show,
  );
}
