import type { Player } from "../rocket_league/match";
import { button, make, section, setPressed, setText } from "../shell/dom";
import { call, type Moment } from "./api";
import { type Charts, drawBoost, drawHeat, drawShots, shotAt } from "./charts";
import { counted, type Screen } from "./parts";
import { momentRow } from "./plays";
import { Stage } from "./stage";

interface Match extends Charts {
  players: Player[];
  recorder: number | null;
  deciding: (Moment & { start_frame: number })[];
  headings: string[];
  scoreboard: { player: number; cells: string[] }[];
}

function scoreboard(match: Match, nameOf: (player: Player) => HTMLElement): HTMLElement {
  const rows = match.scoreboard.flatMap(({ player: id, cells }) => {
    const player = match.players[id];
    if (!player) return [];
    return make(
      `tr.${player.team ? "orange" : "blue"}`,
      make("td", nameOf(player)),
      ...cells.map((cell) => make("td", cell)),
    );
  });
  const heading = make("tr", ...["Player", ...match.headings].map((label) => make("th", label)));
  return make(".table", make("table", heading, ...rows));
}

function aboutShots({ shots, counted_shots }: Charts): string {
  const credited = shots.filter((shot) => shot.credited).length;
  const more = shots.length - credited;
  return [
    `The map has ${counted(shots.length, "shot")}, and the scoreboard ${counted_shots}.`,
    more
      ? `The map adds ${counted(more, "attempt")} that the game did not count, such as balls that went just wide.`
      : "",
    counted_shots > credited
      ? `It lacks ${counted_shots - credited} whose touch the replay does not show.`
      : "",
    "Full is a goal, shaded was saved, and empty missed. Click one to watch it.",
  ].join(" ");
}

function decidingPlays(match: Match, stage: Stage): HTMLElement[] {
  if (!match.deciding.length) return [];
  const leadInFrames = 45;
  const rows = match.deciding.map((play) =>
    momentRow(play, () =>
      stage.playFrom(Math.max(play.start_frame - leadInFrames, 0), play.player),
    ),
  );
  const name = match.players[match.recorder ?? 0]?.name;
  return [section("deciding", `The plays that decided it, for ${name}`, ...rows)];
}

function chartsOf(match: Match, stage: Stage): HTMLElement {
  let chosen = match.recorder ?? 0;
  const canvas = () => document.createElement("canvas");
  const [shots, heat, boost] = [canvas(), canvas(), canvas()];
  const [heatTitle, boostTitle] = [make("span"), make("span")];
  const chooser = Object.assign(document.createElement("select"), { ariaLabel: "Whose charts" });
  const names = new Map<number, HTMLElement>();
  const draw = () => {
    const name = match.players[chosen]?.name ?? "nobody";
    setText(heatTitle, `Where ${name} was`);
    setText(boostTitle, `The boost of ${name}`);
    for (const [id, element] of names) setPressed(element, id === chosen);
    chooser.value = String(chosen);
    drawShots(shots, match, chosen);
    drawHeat(heat, match, chosen);
    drawBoost(boost, match, chosen);
  };
  const table = scoreboard(match, ({ id, name }) => {
    const element = button(name, `Show the charts of ${name}`, () => {
      chosen = id;
      draw();
    });
    names.set(id, element);
    return element;
  });
  shots.addEventListener("click", (event) => {
    const shot = shotAt(shots, match, event);
    const leadInFrames = 75;
    if (shot) stage.playFrom(shot.frame - leadInFrames, shot.player);
  });
  chooser.append(...match.players.map(({ id, name }) => new Option(name, String(id))));
  chooser.addEventListener("change", () => {
    chosen = Number(chooser.value);
    draw();
  });
  const element = make(
    ".charts",
    ...decidingPlays(match, stage),
    section("scoreboard", "Scoreboard", table),
    section("shots", "Shots", shots, make("p.muted", aboutShots(match))),
    section("heat", heatTitle, chooser, heat),
    section("boost", boostTitle, boost),
  );
  new ResizeObserver(draw).observe(element);
  return element;
}

export async function showMatch({ element, signal, argument: file }: Screen): Promise<void> {
  const stage = new Stage(signal);
  const advice =
    "To practise a play, choose a player, a start and an end in the viewer. Clips are added to";
  const page = make(
    ".scroller.match-page",
    make(".toolbar", make("span.muted", advice), stage.packs.element),
    stage.element,
  );
  stage.show({ file });
  element.append(page);
  page.append(chartsOf(await call<Match>("match", { file }), stage));
}

/** A scenario, or a UoService recording. */
export async function showFile(
  { element, signal, argument: file }: Screen,
  isDrill: boolean,
): Promise<void> {
  const stage = new Stage(signal);
  stage.show({ file });
  element.append(...(isDrill ? [make(".toolbar", ...stage.buttons())] : []), stage.element);
}
