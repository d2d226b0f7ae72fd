// A beat is one result, ready to be acted out. It is translated, and holds nothing that its viewer may not know.
import type { Side } from "../../../rules/common/fight";

/** What the one who acts is seen to do. It gets `ready` while its blow waits for an answer. */
export const MOTIONS = ["lunge", "shot", "spell", "aid", "guard", "flee", "effort", "ready"] as const;
export type Motion = (typeof MOTIONS)[number];

export type Tone = "plain" | "good" | "bad" | "critical";

export interface Tag {
  text: string;
  tone: Tone;
}

export interface RollView {
  who: string;
  side: Side;
  label: string;
  /** For a die that is rolled under a number: `1D6≦4`. */
  formula: string | null;
  value: string;
  /** What follows the value, such as the `＋？` of a monster's bare die. */
  suffix: string;
  /** What a total had to reach. */
  goal: string | null;
  /** The roll in a phrase. */
  text: string;
}

/** The dice of the damage or the healing. */
export interface DiceView {
  pips: { text: string; critical: boolean }[];
  /** How many dice a critical has added, one after another. */
  links: number;
  /** Takes the verdict's place once such a chain begins. */
  cheer: string | null;
}

export interface Contest {
  /** One roll, or that of the action and then the one that meets it. */
  rolls: RollView[];
  verdict: Tag | null;
  dice: DiceView | null;
}

export type Defence = "dodge" | "counter" | "resist" | "guard";

/** What befalls one fighter. */
export interface Impact {
  /** Null for a fighter whom the viewer cannot see. */
  figure: string | null;
  name: string;
  isTarget: boolean;
  /** It has a choice or a roll to make. */
  isAsked: boolean;
  defence: Defence | null;
  amount: { kind: "damage" | "healing"; total: number } | null;
  falls: boolean;
  tags: Tag[];
}

export interface Caption {
  who: string | null;
  whom: string | null;
  what: string;
  img: string | null;
  /** Says that the GM has corrected the card. */
  stamp: string | null;
}

/** What one item's or condition's triggers do once the blow has landed. */
export interface Sequel {
  /** The figure of the one whose triggers they are, if the viewer can see it. */
  bearer: string | null;
  /** That one's name, and the name of what has fired. Null where the caption has them, or they are secret. */
  who: string | null;
  name: string | null;
  speech: string | null;
  /** The figures from which the bearer drains. */
  drained: string[];
  /** The figures that it brings in. */
  summoned: string[];
  transforms: boolean;
  impacts: Impact[];
}

export interface Beat extends Contest {
  caption: Caption | null;
  /** The figure of the one who acts, if the viewer can see it. */
  actor: string | null;
  motion: Motion | null;
  fumbles: boolean;
  impacts: Impact[];
  sequels: Sequel[];
  /** All of it, for a screen reader. */
  words: string;
}
