// The first screen: the habits that cost the player most, and today's workout.

import { make, setText } from "../shell/dom";
import { call, callUntilRead, type Indexed, type Pack, type Play } from "./api";
import { keepFresh } from "./changes";
import {
  action,
  asSentence,
  counted,
  empty,
  link,
  primary,
  progressBar,
  rememberedField,
  report,
  type Screen,
  setProgress,
  tell,
} from "./parts";
import { PlayViewer, sourceOf } from "./plays";
import { drive } from "./stage";

interface Figure {
  title: string;
  text: string;
  doubt: string | null;
  trend: { text: string } | null;
}

interface Habit extends Figure {
  advice: string;
  plays: Play[];
}

interface Review extends Indexed {
  player: string | null;
  matches: number;
  coverage: string;
  playlists: { name: string; matches: number }[];
  /** Of the workout. */
  title: string;
  habits: Habit[];
  strengths: Figure[];
  level: Figure[];
  moments: Play[];
  deciding: Play[];
  warnings: string[];
}

const habitsInFull = 3;

/** The same review drives the same pack, so that its progress adds up. */
async function driveWorkout({ title, moments }: Review): Promise<void> {
  tell("Cutting the drills…");
  const { packs } = await call<{ packs: Pack[] }>("packs");
  const known = packs.find((pack) => pack.is_own && !pack.error && pack.title === title);
  const pack = known ? { file: known.file } : { title };
  const { file } = await call<{ file: string }>("change_pack", {
    ...pack,
    add: moments.map(sourceOf),
  });
  await drive({ file, whole_pack: true, only_due: true });
}

function folded(summary: string, ...children: HTMLElement[]): HTMLElement {
  return make("details", make("summary", summary), ...children);
}

function sentencesOf({ text, doubt }: Figure): HTMLElement {
  return make("p", text, doubt ? make("span.muted", ` ${doubt}`) : "");
}

function habitCard(habit: Habit, index: number, viewer: PlayViewer): HTMLElement {
  const rest = [
    ...(habit.trend ? [make("p.muted", habit.trend.text)] : []),
    make("p.advice", habit.advice),
    ...habit.plays.slice(0, 3).map((play) => viewer.rowOf(play)),
  ];
  return make(
    "article.habit",
    make("h3", `${index + 1}. ${habit.title}`),
    sentencesOf(habit),
    ...(index < habitsInFull ? rest : [folded("Advice and plays", ...rest)]),
  );
}

function workoutCard(review: Review, viewer: PlayViewer): HTMLElement[] {
  if (!review.moments.length) return [];
  const start = action("Drive today's workout", "Keep it as a pack, and drive it here", () =>
    driveWorkout(review),
  );
  const rows = review.moments.map((play) => viewer.rowOf(play));
  return [
    make(
      "article.workout",
      primary(start),
      folded(`${counted(rows.length, "drill")} from your own matches`, ...rows),
    ),
  ];
}

function partsOf(review: Review, viewer: PlayViewer): HTMLElement[] {
  const part = (heading: string, children: HTMLElement[]) =>
    children.length ? [make("h2", heading), ...children] : [];
  const habits = review.habits.map((habit, index) => habitCard(habit, index, viewer));
  const noHabit = make("p", "In none of the habits are you behind the others in your lobbies.");
  return [
    ...workoutCard(review, viewer),
    ...part("Habits that cost you most", habits.length ? habits : [noHabit]),
    ...part(
      "What you do well",
      review.strengths.map((figure) =>
        make("article", make("h3", figure.title), sentencesOf(figure)),
      ),
    ),
    ...part(
      "Level with the others",
      review.level.map(({ text }) => make("p", text)),
    ),
    ...part(
      "The plays that decided your latest match",
      review.deciding.map((play) => viewer.rowOf(play)),
    ),
  ];
}

function nothingToReview({ next, total }: Review): HTMLElement[] {
  if (next < total) return [];
  if (total) {
    return [
      empty(
        "No match to review",
        "A review needs a match of Soccar that this player is in. ",
        link("#matches", "See all replays"),
        ".",
      ),
    ];
  }
  return [
    empty(
      "No replays yet",
      "Save a replay at the end of a match, drop one on this page, or ",
      link("#setup", "choose their folder"),
      ".",
    ),
  ];
}

export async function showReview({ element, signal }: Screen): Promise<void> {
  const player = rememberedField("review-player", "Player (you, if empty)", "search");
  const playlist = Object.assign(document.createElement("select"), { ariaLabel: "Playlist" });
  const viewer = new PlayViewer(signal, () => player.value.trim());
  const [coverage, bar, content] = [make("span.coverage"), progressBar(), make(".scroller")];
  const chosenPlaylist = () => sessionStorage.getItem("review-playlist") ?? "";
  let shown = "";
  let requests = 0;

  const showPlaylists = ({ playlists }: Review) => {
    const chosen = chosenPlaylist();
    const isGone = chosen && !playlists.some(({ name }) => name === chosen);
    const options = [...playlists, ...(isGone ? [{ name: chosen, matches: 0 }] : [])].map(
      ({ name, matches }) => new Option(`${name} (${matches})`, name, false, name === chosen),
    );
    playlist.replaceChildren(new Option("All playlists", ""), ...options);
  };
  const show = (review: Review) => {
    setProgress(bar, review.next, review.total);
    // Older replays do not change the review, which stays still while they are read.
    const { next, total, playlists, warnings, ...findings } = review;
    const text = JSON.stringify([findings, next === total && [total, playlists, warnings]]);
    if (text === shown) return;
    shown = text;
    showPlaylists(review);
    setText(coverage, review.matches ? `${review.player}, ${review.coverage}` : "");
    content.replaceChildren(
      ...(review.matches ? partsOf(review, viewer) : nothingToReview(review)),
      ...warnings.map((warning) => make("p.muted", asSentence(warning))),
    );
  };
  const ask = () => {
    const own = ++requests;
    const choices = { player: player.value.trim(), playlist: chosenPlaylist() };
    return callUntilRead("review", choices, () => own === requests && !signal.aborted, show);
  };
  player.addEventListener("change", () => ask().catch(report));
  playlist.addEventListener("change", () => {
    sessionStorage.setItem("review-playlist", playlist.value);
    ask().catch(report);
  });

  element.append(
    make(".toolbar", coverage, playlist, player, bar),
    make(".split.review", make(".side", content), viewer.element),
  );
  await keepFresh("replays", signal, ask);
}
