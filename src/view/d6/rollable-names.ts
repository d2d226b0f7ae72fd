// What each of the d6 game's own rolls is called.
import { type Parameter, PARAMETERS } from "../../rules/d6/character";
import type { Rollable } from "../../rules/d6/rollables";
import type { Translate } from "../../text/translate";

const isParameter = (id: Rollable): id is Parameter => PARAMETERS.some((each) => each === id);

export function rollableName(t: Translate, id: Rollable): string {
  if (id === "mind" || id === "dodge") return t(`Roll.${id}`);
  return isParameter(id) ? t(`Part.d6.${id}`) : t(`Skill.${id}`);
}
