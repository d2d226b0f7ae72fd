// The Roll class for each kind of dice that the rules ask for.
import type { AnyRollInputs } from "../../rules";
import { D100CheckRoll, D100DamageRoll, D100DigitRoll, D100OpposedRoll } from "./d100";
import { D6AmountRoll, D6DamageRoll, D6SkillRoll } from "./d6";

export const ROLL_CLASSES = {
  check: D100CheckRoll,
  opposed: D100OpposedRoll,
  chain: D100DamageRoll,
  digit: D100DigitRoll,
  skill: D6SkillRoll,
  damage: D6DamageRoll,
  plain: D6AmountRoll,
} satisfies Record<AnyRollInputs["kind"], unknown>;
