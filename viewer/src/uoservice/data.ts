// The panels have the shapes of `runback state --json`.

import type { Changes, Heading, Span } from "../shell/data";

export interface Place {
  x: number;
  y: number;
}

export interface Player extends Place {
  name: string;
  title: string | null;
  serial: number;
  war_mode: boolean;
  min_x: number | null;
  min_y: number | null;
  max_x: number | null;
  max_y: number | null;
}

export interface Status {
  hits: number;
  hits_max: number;
  stamina: number;
  stamina_max: number;
  mana: number;
  mana_max: number | null;
  strength: number;
  dexterity: number;
  intelligence: number;
  gold: number;
  physical_resistance: number;
  weight: number;
  weight_max: number;
}

export interface Item {
  serial: number;
  name: string;
  amount: number;
  layer: string | null;
  properties: string | null;
  corpse: boolean;
  contents?: Item[];
}

export interface Mobile extends Place {
  serial: number;
  name: string;
  title: string | null;
  hits: number;
  hits_max: number;
  notoriety: string | null;
  dead: boolean;
}

export interface Offer {
  item: number;
  name: string | null;
  amount: number | null;
  price: number | null;
  seller: string | null;
  player_sells: boolean | null;
}

export interface Panels {
  player: Player | null;
  status: Status | null;
  skills: { index: number; name: string; value: number }[];
  buffs: { name: string; seconds_left: number | null }[];
  backpack: Item[];
  equipped: Item[];
  mount: Item | null;
  held: Item | null;
  bank: Item[];
  corpses: (Item & Place)[];
  vendor: Offer[];
  vendor_step: number | null;
  popup: { text: string; active: boolean }[];
  statics: Place[];
}

export interface Lifetime {
  from_step: number;
  to_step: number;
}

export interface TileKind {
  name: string;
  look: "plain" | "water" | "wall" | "door" | "foliage" | "roof" | "floor" | "obstacle";
}

/** x, y, z, and an index into the kinds. */
export type Tile = [number, number, number, number];

/** Eight by eight tiles, from a corner. */
interface Block extends Place {
  land: Tile[];
  statics: Tile[];
}

/** It lasts up to, but without, `end`. Its source and target are things on the map, or 0. */
export interface Action {
  step: number;
  end: number;
  name: string;
  text: string;
  fields: string;
  source: number;
  target: number;
}

export function actionAt({ actions }: Recording, step: number): Action | undefined {
  return actions.find((action) => action.step <= step && step < action.end);
}

export interface Recording extends Heading {
  steps: number;
  focus: number;
  lost: Span[];
  lost_actions: Span[];
  panels: { [Name in keyof Panels]: Changes<Panels[Name]> };
  actions: Action[];
  moments: { at: number; kind: string; text: string }[];
  messages: { step: number; serial: number; name: string; text: string; affix: string }[];
  mobiles: (Mobile & Lifetime)[];
  items: (Item & Place & Lifetime)[];
  terrain: { blocks: Block[]; kinds: TileKind[] } | null;
}
