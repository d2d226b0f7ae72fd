// A saved encounter of either game: an Item that lists monsters, and the options to fight them with.
import type { ActionInput } from "../../rules";
import type { ValuesOf } from "../../rules/common/fields";
import { GAMES } from "../../rules/common/games";
import type { MonsterFields } from "../../rules/common/shared-fields";
import { ITEM_MODELS, SUBTYPES } from "./games";

/** A row of its monsters. */
export type Listed = ValuesOf<MonsterFields>;

/** The fields of a `configure` action. */
export type OptionsOf<Input> = Input extends { type: "configure" } ? Omit<Input, "type" | "force"> : never;

export type EncounterOptions = OptionsOf<ActionInput>;

export interface SavedEncounter {
  monsters: Listed[];
  options: EncounterOptions;
  backdrop: string;
}

export function savedEncounter(system: unknown): SavedEncounter | null {
  for (const game of GAMES) {
    if (system instanceof ITEM_MODELS[SUBTYPES[game].encounter]) return system;
  }
  return null;
}
