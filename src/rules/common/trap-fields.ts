// C11: a trap is a saved called roll. Its title is the item's name.
import { checkbox, freeText, type NumberSpec, type TextSpec, type ValuesOf } from "./fields";
import { TRIGGERS } from "./trigger-fields";

export type TrapFields = {
  roll: TextSpec;
  difficulty: NumberSpec<number>;
  secret: ReturnType<typeof checkbox>;
} & typeof TRIGGERS;

/** `roll` is the id of one of the game's rolls, or the name of a skill of the table's own. */
export const trapFields = (usualRoll: string, difficulty: NumberSpec<number>): TrapFields => ({
  roll: { ...freeText(), initial: usualRoll },
  difficulty,
  secret: checkbox(),
  ...TRIGGERS,
});

export type Trap = ValuesOf<TrapFields>;
