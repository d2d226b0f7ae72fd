// What each game tells the battlefield, so that it does not have to know the game.
import type { Fight, Fighter, Rank, Side } from "../../rules/common/fight";
import type { Action } from "../../rules/common/rule-set";
import type { Viewer } from "../viewer";

export type RelationKind = "attack" | "aid" | "guard" | "engaged";

/** A relation before it is worded. */
export interface Link {
  from: Fighter;
  to: Fighter;
  kind: RelationKind;
}

/** Ids for CSS classes. */
export interface Scene {
  ground: string | null;
  darkness: string | null;
}

/** Two sides that have yet to meet. A lead is the metres ahead of where a side's front began. */
export interface Standoff {
  /** Between where the two fronts began. */
  span: number;
  /** The lead of each side's foremost fighter in sight. */
  foremost: Record<Side, number>;
  /** How far a fighter stands ahead of where its rank began. */
  advancedOf: (id: string) => number;
  leadOf: (rank: Rank, advanced: number) => number;
}

/** The fighters that these give may be hidden: `facts.ts` leaves those out. */
export interface GameFacts<T extends Fight = Fight, A extends Action = Action> {
  /** Without what the viewer may not know of anyone's plan. */
  links(fight: T, viewer: Viewer): Link[];
  /** Whom the action lands on as things stand. Null for one that has no rule of its own for that. */
  caught(fight: T, action: A): Fighter[] | null;
  /** How far a rank is from the party's front. Null where there are no metres. */
  metres(fight: T, side: Side, rank: Rank): number | null;
  /** Absent from a game whose sides always stand together. */
  standoff?(fight: T, viewer: Viewer): Standoff | null;
  scene(fight: T): Scene;
}
