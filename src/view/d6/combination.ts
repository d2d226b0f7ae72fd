// B14: the options with which a user combines an attack with a second one, or with a skill.
import { MAX_LEVEL } from "../../rules/d6/dice";
import type { Strike } from "../../rules/d6/profile";
import { attackOf, skillOf } from "../../rules/d6/state";
import { type Field, field, numberIn, textIn } from "../forms";
import { type D6Context, skillName } from "./context";

export function selectedCombination({ fighter, selections }: D6Context): Pick<Strike, "combine" | "levels"> {
  const { options } = selections;
  const combine = textIn(options, "combine");
  if (!attackOf(fighter, combine) && !skillOf(fighter, combine)) return { combine: null, levels: null };
  return { combine, levels: options.levels ? numberIn(options, "levels") : null };
}

export function combinationOptions(context: D6Context): Field[] {
  const { fighter, viewer } = context;
  const { t } = viewer;
  const { attacks, skills } = fighter.statBlock;
  const { combine, levels } = selectedCombination(context);
  const plainSkills = skills.filter(({ id }) => !attacks.some(({ skill }) => skill === id));
  const choices = [
    { value: "", label: t("Form.noCombination") },
    ...attacks.map(({ id, name }) => ({ value: id, label: name })),
    ...plainSkills.map((skill) => ({ value: skill.id, label: t("Form.skillChoice", { name: skillName(t, skill) }) })),
  ];
  const gains = Array.from({ length: MAX_LEVEL }, (_, gain) => ({ value: String(gain), label: `+${gain}` }));
  const gain = field(t, "levels", String(levels ?? ""), {
    choices: [{ value: "", label: t("Form.usualLevels") }, ...gains],
  });
  return [field(t, "combine", combine ?? "", { choices }), ...(combine && viewer.isGM ? [gain] : [])];
}
