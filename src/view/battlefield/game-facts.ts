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

/** The fighters that these give may be hidden: `facts.ts` leaves those out. */
export interface GameFacts<T extends Fight = Fight, A extends Action = Action> {
  /** Without what the viewer may not know of anyone's plan. */
  links(fight: T, viewer: Viewer): Link[];
  /** Whom the action lands on as things stand. Null for one that has no rule of its own for that. */
  caught(fight: T, action: A): Fighter[] | null;
  /** How far a rank is from the party's front. Null where there are no metres. */
  metres(fight: T, side: Side, rank: Rank): number | null;
  scene(fight: T): Scene;
}
