// The first screen: the habits that cost the player most, and today's workout.

import { make, setText } from "../shell/dom";
import { callUntilRead, type Indexed, type Play } from "./api";
import { keepFresh } from "./changes";
import {
  asSentence,
  empty,
  link,
  noReplays,
  progressBar,
  rememberedField,
  report,
  type Screen,
  setProgress,
} from "./parts";
import { PlayViewer } from "./plays";
import { type Workout, WorkoutCard } from "./workout_card";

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

interface Review extends Indexed, Workout {
  player: string | null;
  matches: number;
  coverage: string;
  playlists: { name: string; matches: number }[];
  habits: Habit[];
  strengths: Figure[];
  level: Figure[];
  deciding: Play[];
  warnings: string[];
}

const habitsInFull = 3;
/** In milliseconds, while the workout's drills are being proven. */
const timeBetweenLooks = 500;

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

function partsOf(review: Review, viewer: PlayViewer): HTMLElement[] {
  const part = (heading: string, children: HTMLElement[]) =>
    children.length ? [make("h2", heading), ...children] : [];
  const habits = review.habits.map((habit, index) => habitCard(habit, index, viewer));
  const noHabit = make("p", "In none of the habits are you behind the others in your lobbies.");
  return [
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
  return [noReplays()];
}

export async function showReview({ element, signal }: Screen): Promise<void> {
  const player = rememberedField("review-player", "Player (you, if empty)", "search");
  const playlist = Object.assign(document.createElement("select"), { ariaLabel: "Playlist" });
  const viewer = new PlayViewer(signal, () => player.value.trim());
  const [coverage, bar, content] = [make("span.coverage"), progressBar(), make(".scroller")];
  const workout = new WorkoutCard(viewer);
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
    workout.show(review);
    // Older replays do not change the review, which stays still while they are read.
    const { next, total, playlists, warnings, habits, strengths, level, deciding } = review;
    const findings = [review.player, review.coverage, habits, strengths, level, deciding];
    const text = JSON.stringify([findings, next === total && [total, playlists, warnings]]);
    if (text === shown) return;
    shown = text;
    showPlaylists(review);
    setText(coverage, review.matches ? `${review.player}, ${review.coverage}` : "");
    content.replaceChildren(
      workout.element,
      ...(review.matches ? partsOf(review, viewer) : nothingToReview(review)),
      ...warnings.map((warning) => make("p.muted", asSentence(warning))),
    );
  };
  const ask = async () => {
    const own = ++requests;
    const choices = { player: player.value.trim(), playlist: chosenPlaylist() };
    const isWanted = () => own === requests && !signal.aborted;
    await callUntilRead<Review>("review", choices, isWanted, (review) => {
      show(review);
      if (!review.unchecked || review.next < review.total) return;
      setTimeout(() => isWanted() && ask().catch(report), timeBetweenLooks);
    });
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
