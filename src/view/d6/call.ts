// The rolls that the GM can call for in the d6 game.
import { mindParts, skillParts } from "../../rules/d6/skills";
import type { D6Fighter } from "../../rules/d6/state";
import type { Translate } from "../../text/translate";
import { field } from "../forms";
import type { CallableRoll, CallStyle } from "../party/call";
import { skillName } from "./context";

function rollsOf(fighter: D6Fighter, t: Translate): CallableRoll[] {
  const who = fighter.uuid;
  const skills = fighter.statBlock.skills.map((skill) => ({
    name: skillName(t, skill),
    base: { who, parts: skillParts(fighter, skill.id, "check") },
  }));
  const mind = { name: t("Roll.mind"), base: { who, parts: mindParts(fighter, [], "check"), mind: true } };
  return [...skills, mind];
}

export const d6CallStyle: CallStyle<D6Fighter> = {
  rollsOf,
  difficultyField: (t) => field(t, "difficulty", 0, { hint: t("Party.d6Hint") }),
};
