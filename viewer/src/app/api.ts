// The calls of src/app/calls.hpp. Addresses are relative, so that each has the server's key.

import type { Clip } from "../shell/embedding";

/** Names a drill: a moment of a replay, a drill of a pack or a scenario, or a clip of any. */
export interface Source extends Partial<Clip> {
  file: string;
  kind?: string;
  frame?: number;
  player?: number;
  /** How long before the moment it starts, if not as usual. */
  lead_ms?: number;
  /** Of a drill in a pack. */
  key?: string;
}

export type Drills = Source & {
  whole_pack?: boolean;
  only_due?: boolean;
  todays_workout?: boolean;
};

/** The drills that are due, among all that the player has practised. */
export interface Practised {
  practised: true;
}

export interface Row {
  file: string;
  file_name: string;
  error?: string;
  /** Of a UoService recording. */
  steps?: number;
  date?: string;
  name?: string;
  result?: string;
  score?: string;
  playlist?: string;
  map?: string;
  team?: string[];
  opponents?: string[];
  marks?: number;
  warnings?: string[];
  is_damaged?: boolean;
  /** Whether nothing tells on which side the player was. */
  side_is_guess?: boolean;
}

export interface Moment {
  kind: string;
  frame: number;
  player: number;
  text: string;
  impact: number | null;
  result: string | null;
}

export interface Play extends Moment {
  file: string;
  date: string;
  /** These two are of a workout's drill, once it is proven. */
  difficulty?: string | null;
  lead_ms?: number | null;
}

export interface Findings {
  file: string;
  file_name: string;
  date: string;
  player: string;
  moments: Moment[];
  warnings: string[];
}

export interface Drill {
  kind: string;
  title: string;
  note: string;
  /** A drill of a pack has these two, and a single drill has a file. */
  id?: string;
  key?: string;
  file?: string;
}

export interface Pack {
  file: string;
  title: string;
  is_own: boolean;
  error?: string;
  drills: Drill[];
}

/** One of the game's Custom Training. The call "pack" gives its drills. */
export interface GamePack {
  file: string;
  title: string;
  /** Of the game's menu. It is empty for a file that lies elsewhere. */
  tab: string;
  shots?: number;
  error?: string;
}

export type Way = "here" | "training" | "plugin";

export interface Ways {
  chosen: Way | null;
  /** Why a way cannot be used on this machine. */
  lacks: Record<Way, string | null>;
  training_folder: string | null;
  warnings: string[];
}

export interface Setup {
  folders: string[];
  replay_counts: number[];
  chosen_folders: string[];
  bakkesmod: string | null;
  has_plugin: boolean;
  has_earlier_plugin: boolean;
  drill_folder: string;
  warnings: string[];
  undo?: string;
}

/** How many of the replays have been read. */
export interface Indexed {
  next: number;
  total: number;
}

export class Stopped extends Error {
  constructor() {
    super("runback has stopped. Start it again; all that this page showed as saved is kept.");
  }
}

export async function post<Answer>(address: string, body: BodyInit): Promise<Answer> {
  // So that an edit that is on its way survives a reload.
  const keepalive =
    typeof body === "string" && address.endsWith("change_pack") && body.length < 9000;
  const response = await fetch(address, { method: "POST", body, keepalive }).catch(() => {
    throw new Stopped();
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export function call<Answer>(name: string, parameters: object = {}): Promise<Answer> {
  return post(`call/${name}`, JSON.stringify(parameters));
}

/** Asks again until every replay has been read, or the answers are no longer wanted. */
export async function callUntilRead<Answer extends Indexed>(
  name: string,
  parameters: object,
  isWanted: () => boolean,
  take: (answer: Answer) => void,
): Promise<void> {
  for (let from = 0, total = 1; from < total; ) {
    const answer = await call<Answer>(name, { ...parameters, from });
    if (!isWanted()) return;
    take(answer);
    ({ next: from, total } = answer);
  }
}

function given(choices: object): string[][] {
  return Object.entries(choices)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([name, value]) => [name, String(value)]);
}

export function viewAddress({ file, ...choices }: Source): string {
  return ["view", file, ...given(choices).flat()].join("/");
}

/** Without a drill it is free play. */
export function driveAddress(drill: Partial<Drills> | Practised = {}): string {
  return `drive#${new URLSearchParams(given(drill))}`;
}
