// The rolls that the GM can call for in the d100 game.
import { addModifiers } from "../../rules/common/parts";
import type { D100Fighter } from "../../rules/d100/state";
import { checkBase } from "../../rules/d100/totals";
import type { Translate } from "../../text/translate";
import type { CallableRoll, CallStyle } from "../party/call";
import { checkables, difficultyField } from "./checks";

function rollsOf(fighter: D100Fighter, t: Translate): CallableRoll[] {
  return checkables(t, fighter).map(({ id, name }) => {
    const base = checkBase(fighter.statBlock, id);
    const parts = addModifiers(base ? [base] : [], fighter, "check", []);
    return { name, base: { who: fighter.uuid, parts } };
  });
}

export const d100CallStyle: CallStyle<D100Fighter> = { rollsOf, difficultyField };
